package dev.terrarium.terminal.input;

import dev.terrarium.engine.KeyPress;
import java.util.Optional;

/** One thing that a terminal has sent. */
public sealed interface TerminalEvent {
    /** A plain character, whose release no terminal reports. */
    record Typed(KeyPress press) implements TerminalEvent {}

    /** A key as a control sequence. {@code id} tells the physical key, whatever character Shift makes of it. */
    record KeyDown(int id, KeyPress press) implements TerminalEvent {}

    record KeyUp(int id) implements TerminalEvent {}

    /** The pointer is in a cell, counted from 0, and perhaps a button has gone down or up. */
    record Mouse(int column, int row, Optional<KeyPress> button, boolean down) implements TerminalEvent {}

    record FocusLost() implements TerminalEvent {}

    /** Ctrl-C or Ctrl-Z as a control sequence, which the terminal's driver does not recognise. */
    record Signal(boolean suspend) implements TerminalEvent {}

    /** Any other control sequence, without its {@code ESC [}. */
    record Reply(String text) implements TerminalEvent {}
}
