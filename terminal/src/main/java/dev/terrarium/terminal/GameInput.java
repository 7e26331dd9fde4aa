package dev.terrarium.terminal;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.render.CellRasterizer;
import dev.terrarium.engine.render.Fit;
import dev.terrarium.terminal.input.HeldKeys;
import dev.terrarium.terminal.input.TerminalEvent;

/** Hands a terminal's events to a game. */
final class GameInput {
    private final DrawPort drawing;
    private final DevicePort devices;
    private final HeldKeys keys;

    GameInput(DrawPort drawing, DevicePort devices) {
        this.drawing = drawing;
        this.devices = devices;
        this.keys = new HeldKeys(devices);
    }

    DrawPort drawing() {
        return drawing;
    }

    boolean wantsMouse() {
        return devices.wantsMouse();
    }

    void feed(InputThread input, Size room) {
        input.drain(arrival -> {
            TerminalEvent event = arrival.event();
            if (event instanceof TerminalEvent.Typed typed) {
                keys.typed(typed.press(), arrival.nanos());
            } else if (event instanceof TerminalEvent.KeyDown down && input.reportsReleases()) {
                keys.down(down.id(), down.press());
            } else if (event instanceof TerminalEvent.KeyDown down) {
                keys.typed(down.press(), arrival.nanos());
            } else if (event instanceof TerminalEvent.KeyUp up) {
                keys.up(up.id());
            } else if (event instanceof TerminalEvent.Mouse mouse) {
                point(mouse, room);
                mouse.button().ifPresent(button -> click(button, mouse.down()));
            } else if (event instanceof TerminalEvent.FocusLost) {
                releaseAll();
            }
        });
        keys.expire(System.nanoTime());
    }

    void releaseAll() {
        keys.releaseAll();
    }

    private void point(TerminalEvent.Mouse mouse, Size room) {
        if (drawing.isOfCells()) {
            devices.pointAtUnit(mouse.column(), mouse.row());
        } else {
            Fit fit = CellRasterizer.fit(drawing.pixelWidth(), drawing.pixelHeight(), room.width(), room.height());
            devices.pointAt(fit.across(mouse.column() + 0.5), fit.down(2.0 * mouse.row() + 1));
        }
    }

    private void click(KeyPress button, boolean down) {
        if (down) {
            keys.down(button.key().code(), button);
        }
        // A wheel has no release of its own.
        if (!down || button.key().equals(Key.WHEEL_UP) || button.key().equals(Key.WHEEL_DOWN)) {
            keys.up(button.key().code());
        }
    }
}
