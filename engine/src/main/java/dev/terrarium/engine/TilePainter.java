package dev.terrarium.engine;

import dev.terrarium.engine.draw.Frames;
import dev.terrarium.engine.draw.Pen;
import dev.terrarium.engine.draw.Sheets;
import dev.terrarium.engine.render.ColorCode;
import dev.terrarium.engine.render.Marks;
import java.util.List;

/** Draws the part of a {@link TileMap} or a {@link TileLayer} that is on the screen. Tiles neither turn nor stretch. */
final class TilePainter {
    /** The first and the last of a grid's columns or rows that can show. */
    private record Span(int first, int last) {
        /** {@code start} is the middle of the first, and {@code reach} how far a tile can stick out of its cell. All are in pixels. */
        static Span of(int count, double start, double size, double reach, int screen) {
            return size > 0
                    ? new Span((int) Math.max(0, (-start - reach) / size + 0.5), (int)
                            Math.min(count - 1, Math.floor((screen - start + reach) / size + 0.5)))
                    : new Span(0, -1);
        }
    }

    private TilePainter() {}

    private static Span columns(Pen pen, int count, float width, double reach) {
        return Span.of(count, pen.pixelX(0), width * pen.pixelsAcross(), reach, pen.list.width());
    }

    private static Span rows(Pen pen, int count, float height, double reach) {
        return Span.of(count, pen.pixelY(0), height * pen.pixelsDown(), reach, pen.list.height());
    }

    static void paint(Pen styled, TileMap map) {
        Pen pen = styled.upright();
        pen.enter(map.layer());
        Frames frames = Drawables.framesOf(pen.sheets, map.sheet());
        Span columns = columns(pen, map.tiles().width(), map.tileWidth(), 0);
        Span rows = rows(pen, map.tiles().height(), map.tileHeight(), 0);
        int tint = pen.tint(ColorCode.NONE);
        for (int row = rows.first; row <= rows.last; row++) {
            double top = (row - 0.5) * map.tileHeight();
            double bottom = (row + 0.5) * map.tileHeight();
            for (int column = columns.first; column <= columns.last; column++) {
                int frame = map.tiles().get(column, row);
                if (frame >= 0) {
                    pen.image(
                            frames.regionOf(frame),
                            (column - 0.5) * map.tileWidth(),
                            top,
                            (column + 0.5) * map.tileWidth(),
                            bottom,
                            tint,
                            pen.depthOfTile(bottom));
                }
            }
        }
    }

    static void paint(Pen styled, TileLayer map, double seconds) {
        Pen pen = styled.upright();
        pen.enter(map.layer());
        double reach = overhang(map.palette()) * pen.pixelsDown();
        Span columns = columns(pen, map.cells().width(), map.tileWidth(), reach);
        Span rows = rows(pen, map.cells().height(), map.tileHeight(), reach);
        // Each tile of the palette is looked up once, when it is first met. This holds its region's number plus 1.
        int[] regions = new int[map.palette().size()];
        for (int j = rows.first; j <= rows.last; j++) {
            int row = map.upwards() ? rows.first + rows.last - j : j;
            for (int i = columns.first; i <= columns.last; i++) {
                int column = map.leftwards() ? columns.first + columns.last - i : i;
                int cell = map.cells().get(column, row);
                if (cell >= 0 && cell < regions.length) {
                    if (regions[cell] == 0 && map.palette().get(cell) instanceof Tile.Image image) {
                        regions[cell] = regionOf(pen.sheets, frameAt(image, seconds), image.transposed()) + 1;
                    }
                    paintTile(pen, map, map.palette().get(cell), regions[cell] - 1, column, row);
                }
            }
        }
    }

    private static void paintTile(Pen pen, TileLayer map, Tile tile, int region, int column, int row) {
        double left = (column - 0.5) * map.tileWidth();
        double bottom = (row + 0.5) * map.tileHeight();
        long depth = pen.depthOfTile(bottom);
        if (tile instanceof Tile.Image image) {
            double x0 = left + image.offsetX();
            double x1 = x0 + (image.transposed() ? image.height() : image.width());
            double y1 = bottom + image.offsetY();
            double y0 = y1 - (image.transposed() ? image.width() : image.height());
            pen.image(
                    region,
                    image.flipX() ? x1 : x0,
                    image.flipY() ? y1 : y0,
                    image.flipX() ? x0 : x1,
                    image.flipY() ? y0 : y1,
                    pen.tint(map.tint().code()),
                    depth);
        } else if (tile instanceof Tile.Glyph glyph) {
            pen.glyph(
                    (double) column * map.tileWidth(),
                    (double) row * map.tileHeight(),
                    glyph.glyph(),
                    glyph.foreground().code(),
                    glyph.background().code(),
                    depth);
        } else if (tile instanceof Tile.Fill fill) {
            pen.shape(
                    Marks.BOX,
                    left,
                    bottom - map.tileHeight(),
                    left + map.tileWidth(),
                    bottom,
                    fill.color().code(),
                    0,
                    depth);
        }
    }

    /** How far a tile can reach out of its cell. */
    private static float overhang(List<Tile> palette) {
        float furthest = 0;
        for (Tile tile : palette) {
            if (tile instanceof Tile.Image image) {
                furthest = Math.max(
                        furthest,
                        Math.max(image.width(), image.height())
                                + Math.max(Math.abs(image.offsetX()), Math.abs(image.offsetY())));
            }
        }
        return furthest;
    }

    private static Tile.Part frameAt(Tile.Image image, double seconds) {
        long cycle = 0;
        for (int i = 0; i < image.frames().size(); i++) {
            cycle += Math.max(0, image.frames().get(i).milliseconds());
        }
        long left = cycle == 0 ? -1 : (long) (seconds * 1000) % cycle;
        int frame = 0;
        while (left >= Math.max(0, image.frames().get(frame).milliseconds())) {
            left -= Math.max(0, image.frames().get(frame++).milliseconds());
        }
        return image.frames().get(frame);
    }

    static int regionOf(Sheets sheets, Tile.Part part, boolean transposed) {
        return sheets.regionOf(new Sheets.Part(
                part.image(),
                part.x(),
                part.y(),
                part.width(),
                part.height(),
                part.transparent().isRgb() ? part.transparent().toRgb() : -1,
                transposed));
    }
}
