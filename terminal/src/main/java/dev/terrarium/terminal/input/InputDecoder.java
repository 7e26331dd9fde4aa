package dev.terrarium.terminal.input;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a terminal's stream of characters into keys and replies, however the stream is cut up on its way. */
public final class InputDecoder {

    private enum State {
        TEXT,
        ESCAPE,
        CSI,
        SS3,
        /** The three characters that follow {@code ESC [ M}. */
        OLD_MOUSE,
        /** The start of a sequence has been taken for a key, and the rest of a mouse report may yet come. */
        LATE
    }

    private static final char ESC = '\033';
    private static final int LONGEST_SEQUENCE = 64;
    /** A start that a player could have typed is given this many pauses to go on. Any other waits for its end however long it takes. */
    private static final int PAUSES_IN_SEQUENCE = 10;

    private static final Pattern TYPABLE_START = Pattern.compile("[\\[\\d]*");
    private static final Pattern MOUSE_START = Pattern.compile("\\[<\\d");
    private static final String IN_A_MOUSE_REPORT = "0123456789;Mm";

    private final Consumer<TerminalEvent> listener;
    private final StringBuilder sequence = new StringBuilder();
    private State state = State.TEXT;
    /** Whether an extra Escape came first. Some terminals send Alt and an arrow that way. */
    private boolean prefixed;

    private int pauses;

    /** What came after the Escape, of a start that was taken for a key. */
    private String taken = "";

    private char highSurrogate;

    public InputDecoder(Consumer<TerminalEvent> listener) {
        this.listener = listener;
    }

    public void accept(char next) {
        pauses = 0;
        switch (state) {
            case TEXT -> text(next, false);
            case ESCAPE -> afterEscape(next);
            case CSI, SS3 -> inSequence(next);
            case OLD_MOUSE -> inOldMouseReport(next);
            case LATE -> late(next);
        }
    }

    /** Tells it that nothing has come for a while, which is all that sets the Escape key apart from a sequence. */
    public void pause() {
        if (state == State.ESCAPE) {
            end();
            listener.accept(new TerminalEvent.Typed(KeyPress.of(Key.ESCAPE)));
            expectLate("");
        } else if (state == State.LATE && !sequence.isEmpty()) {
            retype();
        } else if ((state == State.CSI || state == State.SS3)
                && ++pauses == PAUSES_IN_SEQUENCE
                && TYPABLE_START.matcher(sequence).matches()) {
            boolean bare = state == State.CSI && sequence.isEmpty();
            abandon();
            if (bare) {
                expectLate("[");
            }
        }
    }

    private void expectLate(String start) {
        taken = start;
        state = State.LATE;
    }

    /** No finger types the start of a mouse report without a pause. */
    private void late(char next) {
        Matcher start = MOUSE_START.matcher(taken + sequence.append(next));
        if (start.matches()) {
            sequence.replace(0, sequence.length(), "<" + next);
            state = State.CSI;
        } else if (!start.hitEnd()) {
            retype();
        }
    }

    private void retype() {
        String typed = sequence.toString();
        end();
        typed.chars().forEach(character -> accept((char) character));
    }

    private void inOldMouseReport(char next) {
        if (next == ESC) {
            end();
            accept(next);
        } else if (sequence.append(next).length() == MouseReports.OLD_LENGTH) {
            Optional<TerminalEvent> event = MouseReports.decodeOld(sequence.toString());
            end();
            event.ifPresent(listener);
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
        if (next < ' ' || next > '~' || (sequence.indexOf("<") == 0 && IN_A_MOUSE_REPORT.indexOf(next) < 0)) {
            abandon();
            accept(next);
            return;
        }
        // The Linux console sends "[A" for F1, and rxvt ends a shifted key with '$'.
        boolean isFinal = next >= '@' ? next != '[' || sequence.length() > 0 : next == '$' && sequence.indexOf("?") < 0;
        if (sequence.length() < LONGEST_SEQUENCE) {
            sequence.append(next);
        }
        if (state == State.CSI && sequence.toString().equals("M")) {
            end();
            state = State.OLD_MOUSE;
        } else if (isFinal) {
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
