package dev.terrarium.terminal;

import dev.terrarium.engine.Size;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.render.CellRasterizer;
import dev.terrarium.engine.render.Fit;
import dev.terrarium.terminal.input.HeldKeys;
import dev.terrarium.terminal.input.MouseButtons;
import dev.terrarium.terminal.input.TerminalEvent;
import org.jline.terminal.Terminal;

/** Hands a terminal's events to a game. */
final class GameInput {
    private final DrawPort drawing;
    private final DevicePort devices;
    private final HeldKeys keys;
    private final MouseButtons buttons;

    GameInput(DrawPort drawing, DevicePort devices, Terminal terminal) {
        this.drawing = drawing;
        this.devices = devices;
        this.keys = new HeldKeys(devices);
        this.buttons = new MouseButtons(devices, terminal);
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
                keys.down(down);
            } else if (event instanceof TerminalEvent.KeyDown down) {
                keys.typed(down.press(), arrival.nanos());
            } else if (event instanceof TerminalEvent.KeyUp up) {
                keys.up(up.id());
            } else if (event instanceof TerminalEvent.AltGr altGr) {
                keys.altGr(altGr.down());
            } else if (event instanceof TerminalEvent.Text text) {
                devices.type(text.text());
            } else if (event instanceof TerminalEvent.Mouse mouse) {
                point(mouse, room);
                buttons.follow(mouse);
            } else if (event instanceof TerminalEvent.FocusLost) {
                releaseAll();
            }
        });
        keys.expire(System.nanoTime());
    }

    void releaseAll() {
        buttons.releaseAll();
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
}
