package dev.terrarium.desktop.window;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.TickInput;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.util.Set;
import java.util.concurrent.Executor;

/** Turns AWT's key events into keys, labels and text. */
@SuppressWarnings("exports") // The port package is exported to the same modules as this one.
public final class WindowKeys implements KeyListener {
    /** These can come between an accent and its letter. */
    private static final Set<Integer> LEVEL_KEYS =
            Set.of(KeyEvent.VK_SHIFT, KeyEvent.VK_ALT_GRAPH, KeyEvent.VK_CAPS_LOCK);

    private final Platform platform;
    private final DevicePort devices;
    private final Executor loop;
    private final Runnable close;
    private final DeadKeys deadKeys = new DeadKeys();
    private final StringBuilder unfinished = new StringBuilder();

    /** Calls {@code devices} only through {@code loop}, and there runs {@code close} for Ctrl-C. */
    public WindowKeys(Platform platform, DevicePort devices, Executor loop, Runnable close) {
        this.platform = platform;
        this.devices = devices;
        this.loop = loop;
        this.close = close;
    }

    @Override
    public void keyPressed(KeyEvent event) {
        // A press with the Command key is the desktop's shortcut, and not the game's key.
        if (event.isMetaDown()) {
            return;
        }
        PhysicalKey key = PhysicalKey.of(event, platform);
        boolean dead = DeadKeys.isDead(event.getKeyCode());
        String text = textOf(event, dead);
        // An accented letter comes as text alone, or else a reader of presses would see the plain letter too.
        boolean accented = !text.isEmpty() && text.charAt(0) != event.getKeyChar() && event.getKeyChar() != ' ';
        int code = dead || accented
                ? DevicePort.NO_KEY
                : AwtKeys.of(event).map(Key::code).orElse(DevicePort.NO_KEY);
        TickInput.Press press = AwtKeys.press(code, event);
        // X11 gives the character of the third level as the unshifted one while AltGr is down.
        boolean labels = !dead && !event.isAltGraphDown();
        loop.execute(() -> {
            if (labels) {
                devices.label(key.place(), key.unshifted());
            }
            if (devices.closesWindow(press, key.place())) {
                close.run();
            } else {
                devices.keyDown(key.id(), press, key.place());
            }
        });
        if (!platform.composesText()) {
            type(text, event);
        }
    }

    private String textOf(KeyEvent event, boolean dead) {
        if (dead) {
            return deadKeys.press(event.getKeyCode());
        }
        if (LEVEL_KEYS.contains(event.getKeyCode())) {
            return "";
        }
        String text = deadKeys.finish(event.getKeyChar());
        return event.getKeyChar() == KeyEvent.CHAR_UNDEFINED ? "" : text;
    }

    @Override
    public void keyTyped(KeyEvent event) {
        if (platform.composesText()) {
            // A character beyond 16 bits comes in two events.
            unfinished.append(event.getKeyChar());
            if (!Character.isHighSurrogate(event.getKeyChar())) {
                type(unfinished.toString(), event);
                unfinished.setLength(0);
            }
        }
    }

    private void type(String text, KeyEvent event) {
        // A Mac's Option key is its AltGr.
        boolean shortcut =
                event.isControlDown() || event.isMetaDown() || (event.isAltDown() && platform != Platform.MACOS);
        if (!shortcut) {
            loop.execute(() -> devices.type(text));
        }
    }

    @Override
    public void keyReleased(KeyEvent event) {
        int id = PhysicalKey.of(event, platform).id();
        loop.execute(() -> devices.keyUp(id));
    }
}
