package dev.terrarium.engine;

import dev.terrarium.engine.draw.Pen;
import dev.terrarium.engine.draw.Sheets;
import dev.terrarium.engine.render.ColorCode;
import dev.terrarium.engine.render.DrawList;
import dev.terrarium.engine.render.Region;
import java.util.List;

/** Hands the drawable records to a pen, for entities and painters alike. */
final class Drawables {
    private static final int UNTINTED = ColorCode.RGB | 0xFF_FFFF;

    private Drawables() {}

    static void line(Pen pen, Line line, float rotation) {
        float cos = Maths.cos(rotation) * pen.scale;
        float sin = Maths.sin(rotation) * pen.scale;
        pen.list.line(
                pen.view.pixelX(pen.x),
                pen.view.pixelY(pen.y),
                pen.view.pixelWidth(line.dx() * cos - line.dy() * sin),
                pen.view.pixelHeight(line.dx() * sin + line.dy() * cos),
                pen.view.pixelWidth(line.stroke() * Math.abs(pen.scale)),
                ColorCode.toArgb(line.color().code(), pen.opacity),
                DrawList.depth(line.layer(), pen.order));
    }

    static void picture(Pen pen, Picture picture) {
        float w = pen.view.pixelWidth(picture.width() * pen.scale) * (picture.flipX() ? -1 : 1);
        float h = pen.view.pixelHeight(picture.height() * pen.scale) * (picture.flipY() ? -1 : 1);

        pen.list.image(
                framesOf(pen, picture.sheet()).get(picture.frame()),
                pen.view.pixelX(pen.x) - w / 2,
                pen.view.pixelY(pen.y) - h / 2,
                w,
                h,
                tint(pen, picture.tint()),
                DrawList.depth(picture.layer(), pen.order));
    }

    static int tint(Pen pen, Color color) {
        return ColorCode.toArgb(color.isRgb() || color.isPalette() ? color.code() : UNTINTED, pen.opacity);
    }

    static void tiles(Pen pen, TileMap map) {
        List<Region> frames = framesOf(pen, map.sheet());
        double w = pen.view.pixelWidth(map.tileWidth() * pen.scale);
        double h = pen.view.pixelHeight(map.tileHeight() * pen.scale);
        double left = pen.view.pixelX(pen.x) - w / 2;
        double top = pen.view.pixelY(pen.y) - h / 2;
        int tint = ColorCode.toArgb(UNTINTED, pen.opacity);
        for (int row = (int) Math.max(0, -top / h);
                h > 0 && row < map.tiles().height() && top + row * h < pen.list.height();
                row++) {
            for (int column = (int) Math.max(0, -left / w);
                    w > 0 && column < map.tiles().width() && left + column * w < pen.list.width();
                    column++) {
                int frame = map.tiles().get(column, row);
                if (frame >= 0) {
                    pen.list.image(
                            frames.get(frame),
                            (float) (left + column * w),
                            (float) (top + row * h),
                            (float) w,
                            (float) h,
                            tint,
                            DrawList.depth(map.layer(), pen.order));
                }
            }
        }
    }

    private static List<Region> framesOf(Pen pen, SpriteSheet sheet) {
        return pen.sheets.framesOf(new Sheets.Cut(
                sheet.image(), sheet.frameWidth(), sheet.frameHeight(), sheet.margin(), sheet.spacing()));
    }
}
