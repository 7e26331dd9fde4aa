package dev.terrarium.engine.render;

import dev.terrarium.engine.text.Glyphs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers glyphs, so that a grid is arrays of ints, which are quick to clear and to compare. A glyph of one char is that char. */
public final class GlyphCodes {
    public static final int BLANK = ' ';

    /** The second cell of a wide glyph. */
    public static final int RIGHT_HALF = 0;

    /** Longer glyphs are numbered from here, as they are met. */
    public static final int FIRST_LONG = Character.MAX_VALUE + 1;

    private static final int MOST_REMEMBERED = 1 << 16;

    private final @Nullable String[] singles = new String[1024];
    private final Map<String, Integer> codes = new HashMap<>();
    private final List<String> glyphs = new ArrayList<>();

    int codeOf(String glyph) {
        return glyph.length() == 1 ? glyph.charAt(0) : numbered(glyph);
    }

    private int numbered(String glyph) {
        return codes.computeIfAbsent(glyph, key -> {
            glyphs.add(key);
            return FIRST_LONG + glyphs.size() - 1;
        });
    }

    public String glyphOf(int code) {
        if (code >= FIRST_LONG) {
            return glyphs.get(code - FIRST_LONG);
        }
        char single = (char) code;
        if (code == RIGHT_HALF || Glyphs.isPlain(single)) {
            return code == RIGHT_HALF ? "" : Glyphs.plain(single);
        }
        // The strings are kept, so that asking for them makes no garbage.
        String known = singles[code % singles.length];
        if (known == null || known.charAt(0) != single) {
            known = String.valueOf(single);
            singles[code % singles.length] = known;
        }
        return known;
    }

    boolean isFull() {
        return glyphs.size() > MOST_REMEMBERED;
    }
}
