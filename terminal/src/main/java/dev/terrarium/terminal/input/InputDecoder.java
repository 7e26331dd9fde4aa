package dev.terrarium.terminal.input;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import java.util.function.Consumer;

/** Splits a terminal's stream of characters into keys and replies, however the stream is cut up on its way. */
public final class InputDecoder {

    private enum State {
        TEXT,
        ESCAPE,
        CSI,
        SS3
    }

    private static final char ESC = '\033';
    private static final int LONGEST_SEQUENCE = 64;
    /** A sequence that has clearly begun is given this many pauses to finish, so that its tail is not taken for keys. */
    private static final int PAUSES_IN_SEQUENCE = 10;

    private final Consumer<TerminalEvent> listener;
    private final StringBuilder sequence = new StringBuilder();
    private State state = State.TEXT;
    /** Whether an extra Escape came first. Some terminals send Alt and an arrow that way. */
    private boolean prefixed;

    private int pauses;
    private int toSkip;
    private char highSurrogate;

    public InputDecoder(Consumer<TerminalEvent> listener) {
        this.listener = listener;
    }

    public void accept(char next) {
        pauses = 0;
        if (toSkip > 0) {
            toSkip--;
            return;
        }
        switch (state) {
            case TEXT -> text(next, false);
            case ESCAPE -> afterEscape(next);
            case CSI, SS3 -> inSequence(next);
        }
    }

    /** Tells it that nothing has come for a while, which is all that sets the Escape key apart from a sequence. */
    public void pause() {
        toSkip = 0;
        if (state == State.ESCAPE) {
            end();
            listener.accept(new TerminalEvent.Typed(KeyPress.of(Key.ESCAPE)));
        } else if (state != State.TEXT && ++pauses == PAUSES_IN_SEQUENCE) {
            abandon();
        }
    }

    private void text(char next, boolean alt) {
        if (next == ESC) {
            state = State.ESCAPE;
        } else if (Character.isHighSurrogate(next)) {
            highSurrogate = next;
        } else {
            int codePoint =
                    Character.isSurrogatePair(highSurrogate, next) ? Character.toCodePoint(highSurrogate, next) : next;
            highSurrogate = 0;
            KeyTable.character(codePoint, alt).map(TerminalEvent.Typed::new).ifPresent(listener);
        }
    }

    private void afterEscape(char next) {
        if (next == '[' || next == 'O') {
            state = next == '[' ? State.CSI : State.SS3;
        } else if (next == ESC) {
            end();
            state = State.ESCAPE;
            prefixed = true;
        } else {
            end();
            text(next, true);
        }
    }

    private void inSequence(char next) {
        if (next < ' ' || next > '~') {
            abandon();
            accept(next);
            return;
        }
        // The Linux console sends "[A" for F1, and rxvt ends a shifted key with '$'.
        boolean isFinal = next >= '@' ? next != '[' || sequence.length() > 0 : next == '$' && sequence.indexOf("?") < 0;
        if (sequence.length() < LONGEST_SEQUENCE) {
            sequence.append(next);
        }
        if (isFinal) {
            // A terminal with only the oldest mouse reports follows a bare M with three characters, which are no keys.
            toSkip = state == State.CSI && sequence.toString().equals("M") ? 3 : 0;
            TerminalEvent event = Sequences.decode(sequence.toString(), state == State.SS3, prefixed);
            prefixed &= !(event instanceof TerminalEvent.KeyDown);
            end();
            listener.accept(event);
        }
    }

    /** A sequence that got no further than its introducer was Alt and that character. */
    private void abandon() {
        boolean bare = sequence.length() == 0;
        char introducer = state == State.CSI ? '[' : 'O';
        end();
        if (bare) {
            text(introducer, true);
        }
    }

    private void end() {
        if (prefixed) {
            listener.accept(new TerminalEvent.Typed(KeyPress.of(Key.ESCAPE)));
        }
        prefixed = false;
        state = State.TEXT;
        sequence.setLength(0);
    }
}
