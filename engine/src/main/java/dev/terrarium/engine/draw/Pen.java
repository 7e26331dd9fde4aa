package dev.terrarium.engine.draw;

import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.ColorCode;
import dev.terrarium.engine.render.DrawList;

/** Adds drawables to a draw list. Where and how the next is drawn is set first, in the fields. */
public final class Pen {
    /** Further left than any text reaches. Adding it makes a cast round down, which is quicker than Math.floor. */
    private static final int MARGIN = 1 << 20;

    public final DrawList list;
    public View view;
    public float x;
    public float y;
    public float scale = 1;
    public float opacity = 1;
    /** Decides among things in one layer. */
    public long order;

    public final Sheets sheets;

    Pen(DrawList list, Sheets sheets, View view) {
        this.list = list;
        this.sheets = sheets;
        this.view = view;
    }

    public void glyph(String glyph, int foreground, int background, int layer) {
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

    public void box(float width, float height, int color, float stroke, int layer) {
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

    public void circle(float radius, int color, float stroke, int layer) {
        float r = view.pixelWidth(radius * Math.abs(scale));
        list.circle(
                view.pixelX(x) - r,
                view.pixelY(y) - r,
                2 * r,
                view.pixelWidth(stroke * Math.abs(scale)),
                ColorCode.toArgb(color, opacity),
                DrawList.depth(layer, order));
    }
}
