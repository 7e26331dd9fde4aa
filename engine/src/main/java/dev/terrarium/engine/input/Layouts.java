package dev.terrarium.engine.input;

import java.util.List;

/** What is known of keyboard layouts, for displays that report only characters. A place is the character that a US keyboard has there. */
public final class Layouts {
    private static final String PLACES = "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./";

    /** Each has its characters in the order of the places, and a space where it has no letter of its own. */
    private static final List<String> ROWS = List.of(
            PLACES,
            "~!@#$%^&*()_+          {}|         :\"       <>?",
            "ё            йцукенгшщзхъ фывапролджэячсмитьбю ",
            "                        ї  і        є          ",
            "              ςερτυθιοπ   ασδφγηξκλ  ζχψωβνμ   ");

    private static final int LAST_LATIN_LETTER = 0x24F;

    private Layouts() {}

    public static boolean isPlace(int character) {
        return character > 0 && PLACES.indexOf(character) >= 0;
    }

    /** Where a US, Russian, Ukrainian or Greek keyboard has a character; 0 if none has it. */
    static int guessPlace(int character) {
        for (int i = 0; character > ' ' && i < ROWS.size(); i++) {
            int position = ROWS.get(i).indexOf(Character.toLowerCase(character));
            if (position >= 0) {
                return PLACES.charAt(position);
            }
        }
        return 0;
    }

    /** Whether a key stands in for the Latin letter of its place, because its layout has none. A Greek one has a semicolon for Q. */
    static boolean standsInForLatin(int character, int place) {
        return place >= 'a' && place <= 'z' && (character > LAST_LATIN_LETTER || (place == 'q' && character == ';'));
    }
}
