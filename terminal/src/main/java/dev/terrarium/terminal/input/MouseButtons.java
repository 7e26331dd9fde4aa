package dev.terrarium.terminal.input;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.TickInput;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.AbstractWindowsTerminal;

/** Tells a game which buttons of the mouse are down, and how its wheel turns. */
public final class MouseButtons {
    /** On Windows JLine makes the reports, and numbers the buttons in the console's order: left, right, middle. */
    private static final Map<Key, Key> MEANT_ON_WINDOWS =
            Map.of(Key.MOUSE_MIDDLE, Key.MOUSE_RIGHT, Key.MOUSE_RIGHT, Key.MOUSE_MIDDLE);

    private final DevicePort devices;
    private final Map<Key, Key> meant;
    private final Set<Key> held = new LinkedHashSet<>();

    public MouseButtons(DevicePort devices, Terminal terminal) {
        this.devices = devices;
        this.meant = terminal instanceof AbstractWindowsTerminal<?> ? MEANT_ON_WINDOWS : Map.of();
    }

    public void follow(TerminalEvent.Mouse mouse) {
        if (mouse.button().isPresent()) {
            work(mouse.button().get(), mouse.down());
        } else if (!mouse.down()) {
            releaseAll();
        }
    }

    private void work(KeyPress press, boolean down) {
        Key button = meant.getOrDefault(press.key(), press.key());
        if (!down) {
            held.remove(button);
            devices.keyUp(button.code());
        } else if (button.equals(Key.WHEEL_UP) || button.equals(Key.WHEEL_DOWN)) {
            devices.turnWheel(button.equals(Key.WHEEL_UP) ? -1 : 1, press.shift(), press.control(), press.alt());
        } else if (held.add(button)) {
            // JLine reports each step of a drag on Windows as one more press, and only the first counts.
            devices.keyDown(
                    button.code(),
                    new TickInput.Press(button.code(), press.shift(), press.control(), press.alt()),
                    DevicePort.NO_PLACE);
        }
    }

    public void releaseAll() {
        held.forEach(button -> devices.keyUp(button.code()));
        held.clear();
    }
}
