package dev.terrarium.engine.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What is known of keyboard layouts, for displays that report only characters. A place is the character that a US keyboard has there. */
public final class Layouts {
    private static final String PLACES = "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./";

    // Each row has its characters in the order of the places, and a space where it has no letter of its own.
    private static final String SHIFTED = "~!@#$%^&*()_+          {}|         :\"       <>?";
    private static final String AZERTY = "             azertyuiop   qsdfghjklm wxcvbn,   ";
    private static final String QWERTZ = "             qwertzuiop   asdfghjkl  yxcvbnm   ";
    private static final String RUSSIAN = "ё            йцукенгшщзхъ фывапролджэячсмитьбю ";
    private static final String UKRAINIAN = "             йцукенгшщзхї фівапролджєячсмитьбю ";
    private static final String GREEK = "             ;ςερτυθιοπ   ασδφγηξκλ  ζχψωβνμ   ";

    /** A Latin letter does not tell which of the Latin layouts typed it. */
    private static final List<String> TOLD_BY_A_CHARACTER = List.of(PLACES, SHIFTED, RUSSIAN, UKRAINIAN, GREEK);

    private static final List<String> COMMONEST_FIRST = List.of(PLACES, QWERTZ, AZERTY, RUSSIAN, UKRAINIAN, GREEK);

    private static final int LAST_LATIN_LETTER = 0x24F;

    private Layouts() {}

    public static boolean isPlace(int character) {
        return character > 0 && PLACES.indexOf(character) >= 0;
    }

    /** Where a US, Russian, Ukrainian or Greek keyboard has a character; 0 if none has it. */
    static int guessPlace(int character) {
        for (int i = 0; character > ' ' && i < TOLD_BY_A_CHARACTER.size(); i++) {
            int position = TOLD_BY_A_CHARACTER.get(i).indexOf(Character.toLowerCase(character));
            if (position >= 0) {
                return PLACES.charAt(position);
            }
        }
        return 0;
    }

    /** The characters, by place, of the commonest layout whose letter keys agree with these. */
    static Optional<Map<Integer, Integer>> agreeingWith(Map<Integer, Integer> characters) {
        return COMMONEST_FIRST.stream()
                .map(Layouts::byPlace)
                .filter(layout -> characters.entrySet().stream()
                        .allMatch(
                                key -> !isLetter(key.getKey()) || key.getValue().equals(layout.get(key.getKey()))))
                .findFirst();
    }

    private static Map<Integer, Integer> byPlace(String row) {
        Map<Integer, Integer> characters = new HashMap<>();
        for (int i = 0; i < PLACES.length(); i++) {
            characters.put((int) PLACES.charAt(i), (int) (row.charAt(i) == ' ' ? PLACES : row).charAt(i));
        }
        return characters;
    }

    private static boolean isLetter(int place) {
        return place >= 'a' && place <= 'z';
    }

    /** Whether a key stands in for the Latin letter of its place, because its layout has none. Greek and Hebrew have signs for Q and W. */
    static boolean standsInForLatin(int character, int place) {
        return isLetter(place)
                && (character > LAST_LATIN_LETTER
                        || (place == 'q' && (character == ';' || character == '/'))
                        || (place == 'w' && character == '\''));
    }
}
