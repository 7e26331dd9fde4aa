package dev.terrarium.engine;

import dev.terrarium.engine.draw.Pen;
import dev.terrarium.engine.draw.Sheets;
import dev.terrarium.engine.render.DrawList;
import dev.terrarium.engine.render.Region;
import java.util.List;

/** Draws the part of a {@link TileLayer} that is on the screen. */
final class TilePainter {
    private TilePainter() {}

    static void paint(Pen pen, TileLayer map, double seconds) {
        float firstX = pen.x;
        float firstY = pen.y;
        double w = pen.view.pixelWidth(map.tileWidth() * pen.scale);
        double h = pen.view.pixelHeight(map.tileHeight() * pen.scale);
        double left = pen.view.pixelX(firstX) - w / 2;
        double top = pen.view.pixelY(firstY) - h / 2;
        double overhang = pen.view.pixelHeight(overhang(map.palette()) * pen.scale);
        int fromColumn = (int) Math.max(0, (-left - overhang) / w);
        int toColumn = (int) Math.min(map.cells().width() - 1, (pen.list.width() - left + overhang) / w);
        int fromRow = (int) Math.max(0, (-top - overhang) / h);
        int toRow = (int) Math.min(map.cells().height() - 1, (pen.list.height() - top + overhang) / h);
        for (int j = fromRow; w > 0 && h > 0 && j <= toRow; j++) {
            int row = map.upwards() ? fromRow + toRow - j : j;
            for (int i = fromColumn; i <= toColumn; i++) {
                int column = map.leftwards() ? fromColumn + toColumn - i : i;
                int cell = map.cells().get(column, row);
                Tile tile =
                        cell >= 0 && cell < map.palette().size() ? map.palette().get(cell) : null;
                pen.x = firstX + column * map.tileWidth() * pen.scale;
                pen.y = firstY + row * map.tileHeight() * pen.scale;
                if (tile instanceof Tile.Image image) {
                    image(
                            pen,
                            regionOf(pen, frameAt(image, seconds)),
                            image,
                            map,
                            left + column * w,
                            top + (row + 1) * h);
                } else if (tile instanceof Tile.Glyph glyph) {
                    pen.glyph(
                            glyph.glyph(),
                            glyph.foreground().code(),
                            glyph.background().code(),
                            map.layer());
                } else if (tile instanceof Tile.Fill fill) {
                    pen.box(map.tileWidth(), map.tileHeight(), fill.color().code(), 0, map.layer());
                }
            }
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

    private static void image(
            Pen pen, Region region, Tile.Image image, TileLayer map, double cellLeft, double cellBottom) {
        float w = pen.view.pixelWidth((image.transposed() ? image.height() : image.width()) * pen.scale);
        float h = pen.view.pixelHeight((image.transposed() ? image.width() : image.height()) * pen.scale);
        float left = (float) (cellLeft + pen.view.pixelWidth(image.offsetX() * pen.scale));
        float bottom = (float) (cellBottom + pen.view.pixelHeight(image.offsetY() * pen.scale));
        pen.list.image(
                image.transposed() ? region.transposed() : region,
                image.flipX() ? left + w : left,
                image.flipY() ? bottom : bottom - h,
                image.flipX() ? -w : w,
                image.flipY() ? -h : h,
                Drawables.tint(pen, map.tint()),
                DrawList.depth(map.layer(), pen.order));
    }

    private static Region regionOf(Pen pen, Tile.Part part) {
        return pen.sheets.regionOf(new Sheets.Part(
                part.image(),
                part.x(),
                part.y(),
                part.width(),
                part.height(),
                part.transparent().isRgb() ? part.transparent().toRgb() : -1));
    }
}
