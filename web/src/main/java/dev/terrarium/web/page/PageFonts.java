package dev.terrarium.web.page;

import dev.terrarium.engine.port.AssetException;
import dev.terrarium.engine.port.Fonts;
import dev.terrarium.engine.render.Bitmap;
import dev.terrarium.web.pack.Pack;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** The browser's font engine, through fonts.js. */
final class PageFonts implements Fonts {
    private final Function<String, byte[]> assets;
    private final Map<String, Float> baselines = new HashMap<>();

    PageFonts(Function<String, byte[]> assets) {
        this.assets = assets;
    }

    /** Returns NaN if it is no font, and otherwise its baseline. */
    @JSBody(
            params = {"font", "bytes"},
            script = "return terrariumFonts.load(font, bytes);")
    static native float load(String font, Int8Array bytes);

    @JSBody(
            params = {"font", "text"},
            script = "return terrariumFonts.widthOf(font, text);")
    static native float measure(String font, String text);

    @JSBody(
            params = {"font", "size", "text", "width", "height", "x", "y"},
            script = "return terrariumFonts.paint(font, size, text, width, height, x, y);")
    static native Int32Array draw(String font, float size, String text, int width, int height, float x, int y);

    @Override
    public float baselineOf(String font) {
        return baselines.computeIfAbsent(font, absent -> {
            byte[] file = assets.apply(font.equals(REGULAR) || font.equals(BOLD) ? Pack.FONT + font : font);
            float baseline = load(font, Int8Array.copyFromJavaArray(file));
            if (Float.isNaN(baseline)) {
                throw new AssetException(font, "is not a TrueType or OpenType font.");
            }
            return baseline;
        });
    }

    private String loaded(String font) {
        baselineOf(font);
        return font;
    }

    @Override
    public float widthOf(String font, String text) {
        return measure(loaded(font), text);
    }

    @Override
    public Bitmap paint(String font, float size, String text, int width, int height, float x, int y) {
        return new Bitmap(
                width,
                height,
                draw(loaded(font), size, text, width, height, x, y).copyToJavaArray());
    }
}
