package dev.terrarium.terminal.input;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which numbers and letters stand for which keys. Each method gives null for one that stands for none. */
final class KeyTable {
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
    private static final Map<Integer, Key> BY_CONTROL = Map.of(
            0x08,
            Key.BACKSPACE,
            0x09,
            Key.TAB,
            0x0A,
            Key.ENTER,
            0x0D,
            Key.ENTER,
            0x1B,
            Key.ESCAPE,
            0x7F,
            Key.BACKSPACE);

    /** Kitty's protocol numbers the keypad from here, in Unicode's private use area. */
    private static final int KEYPAD_START = 57399;

    private static final List<Key> KEYPAD = Stream.concat(
                    "0123456789./*-+\r=,".chars().mapToObj(code -> code == '\r' ? Key.ENTER : new Key(code)),
                    Stream.of(
                            Key.LEFT,
                            Key.RIGHT,
                            Key.UP,
                            Key.DOWN,
                            Key.PAGE_UP,
                            Key.PAGE_DOWN,
                            Key.HOME,
                            Key.END,
                            Key.INSERT,
                            Key.DELETE))
            .toList();

    /** In the same protocol, each of these has a number for the left key and one for the right. */
    private static final Map<Integer, Key> MODIFIERS = Map.of(
            57441, Key.SHIFT, 57447, Key.SHIFT, 57442, Key.CONTROL, 57448, Key.CONTROL, 57443, Key.ALT, 57449, Key.ALT);

    private KeyTable() {}

    /** A character that came by itself. */
    static Optional<KeyPress> character(int codePoint, boolean alt) {
        int modifiers = alt ? Sequences.ALT : 0;
        // Ctrl-C and Ctrl-Z belong to the terminal, which raises them as signals.
        int letter = 'a' + codePoint - 1;
        if (!BY_CONTROL.containsKey(codePoint) && letter >= 'a' && letter < 'z' && letter != 'c') {
            return Sequences.press(new Key(letter), modifiers | Sequences.CONTROL);
        }
        return Sequences.press(ofCode(codePoint), modifiers);
    }

    static @Nullable Key ofCode(int code) {
        if (code >= KEYPAD_START && code < KEYPAD_START + KEYPAD.size()) {
            return KEYPAD.get(code - KEYPAD_START);
        }
        boolean types = Character.isValidCodePoint(code)
                && !Character.isISOControl(code)
                && Character.getType(code) != Character.PRIVATE_USE;
        return types ? new Key(code) : BY_CONTROL.getOrDefault(code, MODIFIERS.get(code));
    }

    static @Nullable Key ofNumber(int number) {
        return FUNCTION_NUMBERS.contains(number)
                ? FUNCTION_KEYS.get(FUNCTION_NUMBERS.indexOf(number))
                : BY_NUMBER.get(number);
    }

    static @Nullable Key ofLetter(char letter) {
        return BY_LETTER.get(letter);
    }

    /** The Linux console's F1 to F5. */
    static @Nullable Key ofConsoleLetter(char letter) {
        return letter >= 'A' && letter <= 'E' ? FUNCTION_KEYS.get(letter - 'A') : null;
    }
}
