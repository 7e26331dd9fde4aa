package dev.terrarium.terminal.input;

import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.port.DevicePort;
import java.util.Optional;

/** One thing that a terminal has sent. */
public sealed interface TerminalEvent {
    /** A plain character, whose release no terminal reports. */
    record Typed(KeyPress press) implements TerminalEvent {}

    /**
     * A key as a control sequence.
     *
     * @param id tells the physical key, whatever character Shift or the layout makes of it
     * @param place as {@link DevicePort} has it
     * @param unshifted what the layout has on the key, or 0 if that is not known
     * @param text what it types
     */
    record KeyDown(int id, KeyPress press, int place, int unshifted, String text) implements TerminalEvent {
        /** A key of which no more is known than its press. */
        public static KeyDown of(int id, KeyPress press) {
            int code = press.key().code();
            boolean types = code > 0 && !press.control() && !press.alt();
            return new KeyDown(id, press, DevicePort.UNKNOWN_PLACE, 0, types ? Character.toString(code) : "");
        }
    }

    /** Text with no key behind it, as from an input method. */
    record Text(String text) implements TerminalEvent {}

    record KeyUp(int id) implements TerminalEvent {}

    /** A key that gives the others a third character has gone down or up. */
    record AltGr(boolean down) implements TerminalEvent {}

    /** The pointer is in a cell, counted from 0, and perhaps a button has gone down or up. With no button, {@code down} is false once all are up. */
    record Mouse(int column, int row, Optional<KeyPress> button, boolean down) implements TerminalEvent {}

    record FocusLost() implements TerminalEvent {}

    /** Ctrl-C or Ctrl-Z as a control sequence, which the terminal's driver does not recognise. */
    record Signal(boolean suspend) implements TerminalEvent {}

    /** Any other control sequence, without its {@code ESC [}. */
    record Reply(String text) implements TerminalEvent {}
}
