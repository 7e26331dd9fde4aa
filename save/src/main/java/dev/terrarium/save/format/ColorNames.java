package dev.terrarium.save.format;

import static java.util.Objects.requireNonNull;

import dev.terrarium.engine.Color;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Colours as a person writes them: {@code "#ff8800"}, or the name of a constant. */
final class ColorNames {
    private static final Pattern RGB = Pattern.compile("#\\p{XDigit}{6}");
    private static final List<String> BASIC =
            List.of("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white");
    private static final Map<String, Color> NAMED = new LinkedHashMap<>();

    static {
        NAMED.put("default", Color.DEFAULT);
        NAMED.put("none", Color.NONE);
        for (int i = 0; i < BASIC.size(); i++) {
            NAMED.put(BASIC.get(i), Color.palette(i));
            NAMED.put("bright_" + BASIC.get(i), Color.palette(BASIC.size() + i));
        }
    }

    private ColorNames() {}

    static Color parse(Node node) {
        String text = node.text().strip();
        if (RGB.matcher(text).matches()) {
            return Color.rgb(Integer.parseInt(text.substring(1), 16));
        }
        if (text.startsWith("#")) {
            throw node.expected("six hexadecimal digits after the #");
        }
        return requireNonNull(NAMED.get(
                Spelling.FORGIVING.resolve(node, text.replace(' ', '_'), "colour", NAMED.keySet(), Map.of())));
    }
}
