package dev.terrarium.desktop;

import static java.util.Objects.requireNonNull;

import dev.terrarium.engine.port.AssetException;
import dev.terrarium.engine.port.Fonts;
import dev.terrarium.engine.render.Bitmap;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.font.LineMetrics;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.text.AttributedString;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The JDK's font engine. It needs no display. */
final class AwtFonts implements Fonts {
    /** Unhinted and smooth, so that widths grow evenly with size. */
    private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);

    private static final float MEASURING_SIZE = 100;
    private static final Map<TextAttribute, Object> SHAPING = Map.of(
            TextAttribute.KERNING, TextAttribute.KERNING_ON, TextAttribute.LIGATURES, TextAttribute.LIGATURES_ON);

    private final Function<String, byte[]> assets;
    private final Map<String, Font> fonts = new HashMap<>();
    private final Map<String, Float> baselines = new HashMap<>();

    AwtFonts(Function<String, byte[]> assets) {
        this.assets = assets;
    }

    private Font named(String name) {
        return fonts.computeIfAbsent(name, absent -> {
            try (InputStream in = open(name)) {
                return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(SHAPING);
            } catch (FontFormatException failure) {
                // The JDK's own message names only a temporary copy.
                throw new AssetException(name, "is not a TrueType or OpenType font.");
            } catch (IOException failure) {
                throw new AssetException(name, "cannot be read: " + failure.getMessage());
            }
        });
    }

    private InputStream open(String name) {
        return name.equals(REGULAR) || name.equals(BOLD)
                ? requireNonNull(
                        AwtFonts.class.getResourceAsStream(name.equals(BOLD) ? "Inter-Bold.otf" : "Inter-Regular.otf"))
                : new ByteArrayInputStream(assets.apply(name));
    }

    /** A font from a file has no fallback, but a logical font does. */
    private TextLayout layOut(String font, float size, String text) {
        Font own = named(font).deriveFont(size);
        AttributedString styled = new AttributedString(text, Map.of(TextAttribute.FONT, own));
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            if (!own.canDisplay(text.codePointAt(at))) {
                Font fallback =
                        new Font(Font.SANS_SERIF, font.equals(BOLD) ? Font.BOLD : Font.PLAIN, 1).deriveFont(size);
                styled.addAttribute(TextAttribute.FONT, fallback, at, text.offsetByCodePoints(at, 1));
            }
        }
        return new TextLayout(styled.getIterator(), CONTEXT);
    }

    @Override
    public float baselineOf(String font) {
        return baselines.computeIfAbsent(font, absent -> {
            LineMetrics line = named(font).deriveFont(MEASURING_SIZE).getLineMetrics("", CONTEXT);
            return (line.getAscent() - line.getDescent()) / 2 / MEASURING_SIZE;
        });
    }

    @Override
    public float widthOf(String font, String text) {
        return layOut(font, MEASURING_SIZE, text).getAdvance() / MEASURING_SIZE;
    }

    @Override
    public Bitmap paint(String font, float size, String text, int width, int height, float x, int y) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.WHITE);
        layOut(font, size, text).draw(graphics, x, (float) y);
        graphics.dispose();
        return new Bitmap(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    }
}
