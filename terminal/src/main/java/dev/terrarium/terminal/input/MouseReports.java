package dev.terrarium.terminal.input;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The mouse in xterm's two forms: SGR, with decimal numbers, and the oldest, with a character for each number. */
final class MouseReports {
    static final int OLD_LENGTH = 3;

    private static final Pattern SGR = Pattern.compile("<(\\d{1,3});(\\d{1,5});(\\d{1,5})([Mm])");
    private static final int OLD_OFFSET = 32;
    /** Beyond column 95 a terminal may send a byte that is not UTF-8, which is read as this. */
    private static final char UNREADABLE = '\uFFFD';

    private static final int MODIFIERS = 4 | 8 | 16;
    private static final int MOTION = 32;
    private static final int NO_BUTTON = 3;
    private static final Map<Integer, Key> BUTTONS =
            Map.of(0, Key.MOUSE_LEFT, 1, Key.MOUSE_MIDDLE, 2, Key.MOUSE_RIGHT, 64, Key.WHEEL_UP, 65, Key.WHEEL_DOWN);

    private MouseReports() {}

    static Optional<TerminalEvent> decode(String body) {
        Matcher parts = SGR.matcher(body);
        return parts.matches()
                ? Optional.of(report(
                        Sequences.number(parts, 1, 0),
                        Sequences.number(parts, 2, 1),
                        Sequences.number(parts, 3, 1),
                        parts.group(4).equals("M")))
                : Optional.empty();
    }

    /** {@code tail} is what follows {@code ESC [ M}. A release in this form does not name its button. */
    static Optional<TerminalEvent> decodeOld(String tail) {
        return tail.chars().allMatch(each -> each >= OLD_OFFSET && each != UNREADABLE)
                ? Optional.of(report(
                        tail.charAt(0) - OLD_OFFSET, tail.charAt(1) - OLD_OFFSET, tail.charAt(2) - OLD_OFFSET, true))
                : Optional.empty();
    }

    private static TerminalEvent report(int code, int column, int row, boolean down) {
        int number = code & ~(MODIFIERS | MOTION);
        Optional<KeyPress> button =
                (code & MOTION) != 0 ? Optional.empty() : Sequences.press(BUTTONS.get(number), (code & MODIFIERS) >> 2);
        return new TerminalEvent.Mouse(column - 1, row - 1, button, button.isPresent() ? down : number != NO_BUTTON);
    }
}
