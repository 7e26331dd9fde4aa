package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import dev.terrarium.engine.draw.Lettering;
import dev.terrarium.engine.port.Fonts;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Draws text in a TrueType or OpenType font. In a terminal, and on a screen of cells, it is laid out in cells instead. Nothing in the
 * text is markup, so a player's own words are safe in it.
 *
 * <pre>{@code
 * Text.of("Health ", Color.WHITE).then("9", Color.RED).withSize(24).withAlign(Align.TOP_LEFT)
 * }</pre>
 *
 * @param font an asset's name, or empty for the default font
 * @param size the height of the font's em, in the world's units. A line is a quarter higher.
 * @param wrap the width at which lines are broken, in the world's units; 0 breaks them only at {@code \n}
 */
@Component(name = "terrarium.Text")
public record Text(List<Text.Run> runs, String font, float size, Align align, float wrap, int layer) {
    /** A stretch of text in one colour. */
    public record Run(String text, Color color) {}

    /** Refuses a size that is not a positive, finite number. */
    public Text {
        if (!(size > 0) || Float.isInfinite(size)) {
            throw new IllegalArgumentException("A text's size is above 0 and finite, not " + size + ".");
        }
    }

    /** Centred, in the default font at size 16, in layer 0. */
    public static Text of(String text, Color color) {
        return new Text(List.of(new Run(text, color)), Fonts.REGULAR, 16, Align.CENTRE, 0, 0);
    }

    /** This text, going on in another colour. */
    public Text then(String text, Color color) {
        return new Text(
                Stream.concat(runs.stream(), Stream.of(new Run(text, color))).toList(), font, size, align, wrap, layer);
    }

    /** This text in the font of a {@code .ttf} or {@code .otf} asset. */
    public Text withFont(String asset) {
        return new Text(runs, asset, size, align, wrap, layer);
    }

    /** This text in the bold form of the default font. */
    public Text bold() {
        return withFont(Fonts.BOLD);
    }

    /** This text at another size. */
    public Text withSize(float newSize) {
        return new Text(runs, font, newSize, align, wrap, layer);
    }

    /** This text aligned another way. */
    public Text withAlign(Align newAlign) {
        return new Text(runs, font, size, newAlign, wrap, layer);
    }

    /** This text broken into lines of at most a width. */
    public Text withWrap(float width) {
        return new Text(runs, font, size, align, width, layer);
    }

    /** This text in another layer. */
    public Text withLayer(int newLayer) {
        return new Text(runs, font, size, align, wrap, newLayer);
    }

    Lettering.Passage passage() {
        String[] texts = new String[runs.size()];
        Arrays.setAll(texts, run -> runs.get(run).text());
        return new Lettering.Passage(List.of(texts), font, size, wrap, align.x, align.y);
    }
}
