package dev.terrarium.terminal.input;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Which characters and control sequences stand for which keys, in xterm, rxvt and the Linux console. */
final class KeyTable {
    private static final Pattern SEQUENCE = Pattern.compile("(\\d{0,3})(?:;(\\d{1,3}))?([A-Za-d~$^@])");
    private static final List<Key> FUNCTION_KEYS =
            List.of(Key.F1, Key.F2, Key.F3, Key.F4, Key.F5, Key.F6, Key.F7, Key.F8, Key.F9, Key.F10, Key.F11, Key.F12);
    private static final List<Integer> FUNCTION_NUMBERS = List.of(11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24);
    private static final Map<Integer, Key> BY_NUMBER = Map.of(
            1,
            Key.HOME,
            2,
            Key.INSERT,
            3,
            Key.DELETE,
            4,
            Key.END,
            5,
            Key.PAGE_UP,
            6,
            Key.PAGE_DOWN,
            7,
            Key.HOME,
            8,
            Key.END);
    private static final Map<Character, Key> BY_LETTER = Map.of(
            'A', Key.UP, 'B', Key.DOWN, 'C', Key.RIGHT, 'D', Key.LEFT, 'H', Key.HOME, 'F', Key.END, 'P', Key.F1, 'Q',
            Key.F2, 'R', Key.F3, 'S', Key.F4);
    private static final Map<Integer, Key> BY_CONTROL =
            Map.of(0x08, Key.BACKSPACE, 0x09, Key.TAB, 0x0A, Key.ENTER, 0x0D, Key.ENTER, 0x7F, Key.BACKSPACE);
    private static final int SHIFT = 1;
    private static final int ALT = 2;
    private static final int CONTROL = 4;

    private KeyTable() {}

    static Optional<KeyPress> character(int codePoint, boolean alt) {
        int modifiers = alt ? ALT : 0;
        Key named = BY_CONTROL.get(codePoint);
        if (named != null) {
            return press(named, modifiers);
        }
        if (!Character.isISOControl(codePoint)) {
            return press(new Key(codePoint), modifiers);
        }
        // Ctrl-C and Ctrl-Z belong to the terminal, which raises them as signals.
        char letter = (char) ('a' + codePoint - 1);
        return letter >= 'a' && letter < 'z' && letter != 'c'
                ? press(Key.of(letter), modifiers | CONTROL)
                : Optional.empty();
    }

    /** {@code body} is what follows {@code ESC [}, or {@code ESC O} if {@code singleShift}. */
    static Optional<KeyPress> sequence(String body, boolean singleShift, boolean alt) {
        int modifiers = alt ? ALT : 0;
        if (body.length() == 2 && body.charAt(0) == '[' && body.charAt(1) >= 'A' && body.charAt(1) <= 'E') {
            return press(FUNCTION_KEYS.get(body.charAt(1) - 'A'), modifiers);
        }
        Matcher parts = SEQUENCE.matcher(body);
        if (!parts.matches()) {
            return Optional.empty();
        }
        // xterm sends the modifiers' bits plus one.
        modifiers |= parts.group(2) == null ? 0 : Math.max(0, Integer.parseInt(parts.group(2)) - 1);
        char last = body.charAt(body.length() - 1);
        int number = parts.group(1).isEmpty() ? 0 : Integer.parseInt(parts.group(1));
        return switch (last) {
            case '~' -> press(numbered(number), modifiers);
            case '$' -> press(numbered(number), modifiers | SHIFT);
            case '^' -> press(numbered(number), modifiers | CONTROL);
            case '@' -> press(numbered(number), modifiers | CONTROL | SHIFT);
            case 'Z' -> press(Key.TAB, modifiers | SHIFT);
            case 'M' -> press(singleShift ? Key.ENTER : null, modifiers);
            case 'a', 'b', 'c', 'd' ->
                press(BY_LETTER.get(Character.toUpperCase(last)), modifiers | (singleShift ? CONTROL : SHIFT));
            default -> press(BY_LETTER.get(last), modifiers);
        };
    }

    private static @Nullable Key numbered(int number) {
        return FUNCTION_NUMBERS.contains(number)
                ? FUNCTION_KEYS.get(FUNCTION_NUMBERS.indexOf(number))
                : BY_NUMBER.get(number);
    }

    private static Optional<KeyPress> press(@Nullable Key key, int modifiers) {
        return Optional.ofNullable(key)
                .map(known -> new KeyPress(
                        known, (modifiers & SHIFT) != 0, (modifiers & CONTROL) != 0, (modifiers & ALT) != 0));
    }
}
