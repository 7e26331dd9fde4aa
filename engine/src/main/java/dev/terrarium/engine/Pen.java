package dev.terrarium.engine;

import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.ColorCode;
import dev.terrarium.engine.render.DrawList;
import dev.terrarium.engine.render.Region;
import java.util.List;

/** Adds drawables to a draw list. Where and how the next is drawn is set first, in the fields. */
final class Pen {
    /** Further left than any text reaches. Adding it makes a cast round down, which is quicker than Math.floor. */
    private static final int MARGIN = 1 << 20;

    private static final int UNTINTED = ColorCode.RGB | 0xFF_FFFF;

    final DrawList list;
    View view;
    float x;
    float y;
    float scale = 1;
    float opacity = 1;
    /** Decides among things in one layer. */
    long order;

    private final Sheets sheets;

    Pen(DrawList list, Sheets sheets, View view) {
        this.list = list;
        this.sheets = sheets;
        this.view = view;
    }

    void glyph(String glyph, int foreground, int background, int layer) {
        if (!(opacity > 0)) {
            return;
        }
        long depth = DrawList.depth(layer, order);
        int ink = opacity < 1 ? faded(foreground) : foreground;
        int paper = opacity < 1 && background != ColorCode.DEFAULT ? faded(background) : background;
        if (!view.surface().ofCells()) {
            list.text(view.pixelX(x), view.pixelY(y), glyph, ink, paper, depth);
            return;
        }
        CellGrid grid = list.grid();
        double column = view.unitsAcross(x);
        double row = view.unitsDown(y);
        // Written so that NaN fails it.
        if (column > -MARGIN && column < grid.columns() && row >= 0 && row < grid.rows()) {
            grid.put((int) (column + MARGIN) - MARGIN, (int) row, glyph, ink, paper, depth);
        }
    }

    /** A cell cannot be seen through, so a glyph fades towards the screen's background. */
    private int faded(int color) {
        int argb = ColorCode.toArgb(color, opacity);
        return color == ColorCode.NONE ? color : ColorCode.RGB | ColorCode.mix(list.backgroundRgb(), argb, argb >>> 24);
    }

    void box(float width, float height, int color, float stroke, int layer) {
        float size = Math.abs(scale);
        float w = view.pixelWidth(width * size);
        float h = view.pixelHeight(height * size);
        list.box(
                view.pixelX(x) - w / 2,
                view.pixelY(y) - h / 2,
                w,
                h,
                view.pixelWidth(stroke * size),
                ColorCode.toArgb(color, opacity),
                DrawList.depth(layer, order));
    }

    void circle(float radius, int color, float stroke, int layer) {
        float r = view.pixelWidth(radius * Math.abs(scale));
        list.circle(
                view.pixelX(x) - r,
                view.pixelY(y) - r,
                2 * r,
                view.pixelWidth(stroke * Math.abs(scale)),
                ColorCode.toArgb(color, opacity),
                DrawList.depth(layer, order));
    }

    void line(Line line, float rotation) {
        float cos = Maths.cos(rotation) * scale;
        float sin = Maths.sin(rotation) * scale;
        list.line(
                view.pixelX(x),
                view.pixelY(y),
                view.pixelWidth(line.dx() * cos - line.dy() * sin),
                view.pixelHeight(line.dx() * sin + line.dy() * cos),
                view.pixelWidth(line.stroke() * Math.abs(scale)),
                ColorCode.toArgb(line.color().code(), opacity),
                DrawList.depth(line.layer(), order));
    }

    void picture(Picture picture) {
        float w = view.pixelWidth(picture.width() * scale) * (picture.flipX() ? -1 : 1);
        float h = view.pixelHeight(picture.height() * scale) * (picture.flipY() ? -1 : 1);

        list.image(
                sheets.framesOf(picture.sheet()).get(picture.frame()),
                view.pixelX(x) - w / 2,
                view.pixelY(y) - h / 2,
                w,
                h,
                tint(picture.tint()),
                DrawList.depth(picture.layer(), order));
    }

    int tint(Color color) {
        return ColorCode.toArgb(color.isRgb() || color.isPalette() ? color.code() : UNTINTED, opacity);
    }

    void tiles(TileLayer layer, double seconds) {
        TilePainter.paint(this, sheets, layer, seconds);
    }

    void tiles(TileMap map) {
        List<Region> frames = sheets.framesOf(map.sheet());
        double w = view.pixelWidth(map.tileWidth() * scale);
        double h = view.pixelHeight(map.tileHeight() * scale);
        double left = view.pixelX(x) - w / 2;
        double top = view.pixelY(y) - h / 2;
        int tint = ColorCode.toArgb(UNTINTED, opacity);
        for (int row = (int) Math.max(0, -top / h);
                h > 0 && row < map.tiles().height() && top + row * h < list.height();
                row++) {
            for (int column = (int) Math.max(0, -left / w);
                    w > 0 && column < map.tiles().width() && left + column * w < list.width();
                    column++) {
                int frame = map.tiles().get(column, row);
                if (frame >= 0) {
                    list.image(
                            frames.get(frame),
                            (float) (left + column * w),
                            (float) (top + row * h),
                            (float) w,
                            (float) h,
                            tint,
                            DrawList.depth(map.layer(), order));
                }
            }
        }
    }
}
