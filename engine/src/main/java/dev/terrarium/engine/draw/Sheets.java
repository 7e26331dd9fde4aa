package dev.terrarium.engine.draw;

import dev.terrarium.engine.port.AssetException;
import dev.terrarium.engine.port.AssetSource;
import dev.terrarium.engine.render.Bitmap;
import dev.terrarium.engine.render.Region;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cuts sprite sheets into frames, once each. */
public final class Sheets {
    /** How an image is cut into frames. */
    public record Cut(String image, int frameWidth, int frameHeight, int margin, int spacing) {}

    /** A rectangle of an image, with the colour that is see-through in it, or -1. */
    public record Part(String image, int x, int y, int width, int height, int transparentRgb) {}

    private final Map<Cut, List<Region>> frames = new HashMap<>();
    private final Map<String, Bitmap> images = new HashMap<>();
    private final Map<String, byte[]> added = new HashMap<>();
    private final Map<Part, Region> parts = new HashMap<>();
    private final Map<Map.Entry<String, Integer>, Bitmap> keyed = new HashMap<>();
    private Optional<AssetSource> assets = Optional.empty();

    public void setAssets(AssetSource source) {
        assets = Optional.of(source);
        forget();
    }

    /** An image that is not among the assets, such as a level's. */
    public void addImage(String name, byte[] bytes) {
        added.put(name, bytes);
        forget();
    }

    private void forget() {
        images.clear();
        frames.clear();
        parts.clear();
        keyed.clear();
    }

    private Bitmap image(String name) {
        return images.computeIfAbsent(
                name,
                key -> assetsFor(name)
                        .decode(
                                name,
                                added.containsKey(name)
                                        ? added.get(name)
                                        : assetsFor(name).bytes(name)));
    }

    public Region regionOf(Part part) {
        return parts.computeIfAbsent(part, key -> {
            Bitmap whole = image(part.image());
            if (part.x() < 0
                    || part.y() < 0
                    || part.width() < 1
                    || part.height() < 1
                    || part.width() > whole.width() - part.x()
                    || part.height() > whole.height() - part.y()) {
                throw new AssetException(
                        part.image(),
                        "is " + whole.width() + "x" + whole.height() + ", so it has no part of " + part.width() + "x"
                                + part.height() + " at " + part.x() + ", " + part.y() + ".");
            }
            Bitmap shown = part.transparentRgb() >= 0
                    ? keyed.computeIfAbsent(
                            Map.entry(part.image(), part.transparentRgb()),
                            pair -> whole.without(part.transparentRgb()))
                    : whole;
            return new Region(shown, part.x(), part.y(), part.width(), part.height());
        });
    }

    public AssetSource assetsFor(String name) {
        return assets.orElseThrow(() -> new AssetException(
                name,
                "cannot be loaded, because the game has no assets. Install Assets.classPath() or Assets.folder(...)."));
    }

    public List<Region> framesOf(Cut sheet) {
        return frames.computeIfAbsent(sheet, key -> new Frames(sheet, image(sheet.image())));
    }

    private static final class Frames extends AbstractList<Region> {
        private final Cut sheet;
        private final Bitmap image;
        private final int columns;
        private final @Nullable Region[] regions;

        Frames(Cut sheet, Bitmap image) {
            this.sheet = sheet;
            this.image = image;
            this.columns = fitting(image.width(), sheet.frameWidth());
            this.regions = new Region[columns * fitting(image.height(), sheet.frameHeight())];
        }

        private int fitting(int length, int frameLength) {
            return (int) Math.max(
                    0, (length - 2L * sheet.margin() + sheet.spacing()) / ((long) frameLength + sheet.spacing()));
        }

        @Override
        public Region get(int frame) {
            if (frame < 0 || frame >= regions.length) {
                throw new AssetException(
                        sheet.image(),
                        "has no frame " + frame + ": it is " + image.width() + "x" + image.height() + ", which holds "
                                + regions.length + " frames of " + sheet.frameWidth() + "x" + sheet.frameHeight()
                                + ".");
            }
            Region region = regions[frame];
            if (region == null) {
                int x = sheet.margin() + frame % columns * (sheet.frameWidth() + sheet.spacing());
                int y = sheet.margin() + frame / columns * (sheet.frameHeight() + sheet.spacing());
                region = new Region(image, x, y, sheet.frameWidth(), sheet.frameHeight());
                regions[frame] = region;
            }
            return region;
        }

        @Override
        public int size() {
            return regions.length;
        }
    }
}
