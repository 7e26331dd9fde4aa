package dev.terrarium.engine.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Splits text into glyphs, and remembers the result for text that is drawn again. */
public final class Glyphs {
    private static final int MOST_REMEMBERED = 8192;
    private static final int LONGEST_REMEMBERED = 512;
    /** Room for the longest emoji. Marks past this are dropped, as terminals drop them. */
    private static final int LONGEST_GLYPH = 32;

    private static final int JOINER = 0x200D;
    private static final int EMOJI_STYLE = 0xFE0F;
    private static final int REPLACEMENT = 0xFFFD;
    private static final int DOTTED_CIRCLE = 0x25CC;
    private static final String[] ASCII = IntStream.range(0, 128)
            .mapToObj(code -> String.valueOf((char) code))
            .toArray(String[]::new);

    private final Map<String, List<Glyph>> remembered = new HashMap<>();

    /** Whether each char of the text is a glyph of one cell. */
    public static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isPlain(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    public static boolean isPlain(char character) {
        return character >= ' ' && character <= '~';
    }

    public static String plain(char character) {
        return ASCII[character];
    }

    public int width(String text) {
        return isPlain(text)
                ? text.length()
                : of(text).stream().mapToInt(glyph -> glyph.wide() ? 2 : 1).sum();
    }

    public List<Glyph> of(String text) {
        List<Glyph> glyphs = remembered.get(text);
        if (glyphs == null) {
            glyphs = split(text);
            if (remembered.size() == MOST_REMEMBERED) {
                remembered.clear();
            }
            if (text.length() <= LONGEST_REMEMBERED) {
                remembered.put(text, glyphs);
            }
        }
        return glyphs;
    }

    private static List<Glyph> split(String text) {
        List<Glyph> glyphs = new ArrayList<>();
        StringBuilder cluster = new StringBuilder();
        int previous = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int next = text.codePointAt(i);
            if (isInvisible(next)) {
                continue;
            }
            if (cluster.length() == 0 || !continues(cluster, previous, next)) {
                finish(cluster, glyphs);
                if (isMark(next)) {
                    cluster.appendCodePoint(DOTTED_CIRCLE);
                }
            }
            if (cluster.length() < LONGEST_GLYPH) {
                cluster.appendCodePoint(isUnprintable(next) ? REPLACEMENT : next);
            }
            previous = next;
        }
        finish(cluster, glyphs);
        return glyphs;
    }

    // Composing glyph by glyph keeps the cost linear, however many marks the text piles up.
    private static void finish(StringBuilder cluster, List<Glyph> glyphs) {
        if (cluster.length() > 0) {
            String text = Normalizer.normalize(cluster, Normalizer.Form.NFC);
            int base = text.codePointAt(0);
            glyphs.add(new Glyph(
                    text, WideCharacters.contains(base) || isRegionalIndicator(base) || text.indexOf(EMOJI_STYLE) > 0));
            cluster.setLength(0);
        }
    }

    private static boolean continues(StringBuilder cluster, int previous, int next) {
        if (isRegionalIndicator(next)) {
            return cluster.length() == 2 && isRegionalIndicator(previous);
        }
        if (next >= 0x1F3FB && next <= 0x1F3FF) {
            return isPictograph(previous);
        }
        return isMark(next) || (previous == JOINER && isPictograph(cluster.codePointAt(0)) && isPictograph(next));
    }

    /** Whether the code point only ever adds to the one before: an accent, a Hangul vowel or final, a joiner, a tag. */
    private static boolean isMark(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.NON_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || (codePoint >= 0x1160 && codePoint <= 0x11FF)
                || (codePoint >= 0xD7B0 && codePoint <= 0xD7FF)
                || codePoint == JOINER
                || (codePoint >= 0xE0020 && codePoint <= 0xE007F);
    }

    /** Format characters, among them the ones that would reverse the direction of the rest of a line. */
    private static boolean isInvisible(int codePoint) {
        return Character.getType(codePoint) == Character.FORMAT && !isMark(codePoint);
    }

    private static boolean isUnprintable(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.CONTROL
                || type == Character.SURROGATE
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }

    private static boolean isRegionalIndicator(int codePoint) {
        return codePoint >= 0x1F1E6 && codePoint <= 0x1F1FF;
    }

    private static boolean isPictograph(int codePoint) {
        return (codePoint >= 0x2190 && codePoint <= 0x2BFF) || (codePoint >= 0x1F000 && codePoint <= 0x1FAFF);
    }
}
