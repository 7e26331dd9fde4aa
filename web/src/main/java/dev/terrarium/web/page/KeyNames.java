package dev.terrarium.web.page;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.port.DevicePort;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads the names that the W3C's UI Events give to keys and to their places. */
final class KeyNames {
    /** The page's names for these are ours, apart from "Arrow". */
    private static final List<Key> NAMED = IntStream.rangeClosed(Key.ALT.code(), Key.UP.code())
            .mapToObj(Key::new)
            .toList();

    private static final List<Key> MODIFIERS = List.of(Key.SHIFT, Key.CONTROL, Key.ALT);

    private static final Map<String, Character> SIGNS = Map.ofEntries(
            Map.entry("Backquote", '`'),
            Map.entry("Minus", '-'),
            Map.entry("Equal", '='),
            Map.entry("BracketLeft", '['),
            Map.entry("BracketRight", ']'),
            Map.entry("Backslash", '\\'),
            Map.entry("Semicolon", ';'),
            Map.entry("Quote", '\''),
            Map.entry("Comma", ','),
            Map.entry("Period", '.'),
            Map.entry("Slash", '/'));

    private KeyNames() {}

    /** The engine's code for a key, or {@link DevicePort#NO_KEY}. */
    static int keyOf(String code, String key) {
        if (key.codePointCount(0, key.length()) == 1) {
            return Character.isISOControl(key.codePointAt(0)) ? DevicePort.NO_KEY : key.codePointAt(0);
        }
        return NAMED.stream()
                .filter(named -> named.toString().equals(key.replace("Arrow", "")))
                .findFirst()
                // Under X11 one modifier can rename another, as Shift makes Meta of Alt.
                .or(() -> MODIFIERS.stream()
                        .filter(modifier -> code.startsWith(modifier.toString()) && !key.equals("AltGraph"))
                        .findFirst())
                .map(Key::code)
                .orElse(DevicePort.NO_KEY);
    }

    static int placeOf(String code) {
        if (code.startsWith("Key") || code.startsWith("Digit")) {
            return Character.toLowerCase(code.charAt(code.length() - 1));
        }
        Character sign = SIGNS.get(code);
        if (sign != null) {
            return sign;
        }
        // A keyboard on a screen has no places.
        return code.isEmpty() || code.equals("Unidentified") ? DevicePort.UNKNOWN_PLACE : DevicePort.NO_PLACE;
    }
}
