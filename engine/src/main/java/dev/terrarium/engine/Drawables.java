package dev.terrarium.engine;

import dev.terrarium.engine.draw.Frames;
import dev.terrarium.engine.draw.Lettering;
import dev.terrarium.engine.draw.Pen;
import dev.terrarium.engine.draw.Sheets;
import dev.terrarium.engine.draw.Triangulation;
import dev.terrarium.engine.render.ColorCode;
import dev.terrarium.engine.render.FrameCache;
import dev.terrarium.engine.render.ImageBlock;
import dev.terrarium.engine.render.Region;
import java.util.Arrays;
import java.util.List;

/** Hands the drawable records to a pen, for entities and painters alike. */
final class Drawables {
    private static final int SPARE_POLYGONS = 4096;

    final Reels reels;
    final ImageBlock block = new ImageBlock();

    private final FrameCache<List<Vec2>, int[]> triangles = new FrameCache<>(SPARE_POLYGONS);
    private float[] points = new float[4];

    Drawables(Sheets sheets) {
        reels = new Reels(sheets);
    }

    void beginFrame() {
        triangles.beginFrame();
    }

    static Frames framesOf(Sheets sheets, SpriteSheet sheet) {
        return sheets.framesOf(sheet.image(), sheet.frameWidth(), sheet.frameHeight(), sheet.margin(), sheet.spacing());
    }

    void line(Pen pen, Line line) {
        pen.enter(line.layer());
        pen.project(0, 0, points, 0);
        pen.project(line.dx(), line.dy(), points, 2);
        join(pen, 0, 1, line.stroke(), ColorCode.toArgb(line.color().code(), pen.opacity));
    }

    private void join(Pen pen, int from, int to, float stroke, int argb) {
        pen.list.line(
                points[2 * from],
                points[2 * from + 1],
                points[2 * to],
                points[2 * to + 1],
                pen.strokeInPixels(stroke),
                argb,
                pen.depth());
    }

    void polygon(Pen pen, Polygon polygon) {
        List<Vec2> corners = polygon.corners();
        if (points.length < 2 * corners.size()) {
            points = new float[2 * corners.size()];
        }
        pen.enter(polygon.layer());
        for (int corner = 0; corner < corners.size(); corner++) {
            pen.project(corners.get(corner).x(), corners.get(corner).y(), points, 2 * corner);
        }
        int argb = ColorCode.toArgb(polygon.color().code(), pen.opacity);
        if (polygon.stroke() > 0) {
            for (int corner = 0; corner < corners.size(); corner++) {
                join(pen, corner, (corner + 1) % corners.size(), polygon.stroke(), argb);
            }
        } else if (pen.pixelsAcross() * pen.pixelsDown() != 0) {
            int[] cut = triangles.get(corners, Drawables::trianglesOf);
            for (int at = 0; at < cut.length; at += 4) {
                pen.list.triangle(points, cut[at], cut[at + 1], cut[at + 2], cut[at + 3], argb, pen.depth());
            }
        }
    }

    private static int[] trianglesOf(List<Vec2> corners) {
        float[] flat = new float[2 * corners.size()];
        for (int corner = 0; corner < corners.size(); corner++) {
            flat[2 * corner] = corners.get(corner).x();
            flat[2 * corner + 1] = corners.get(corner).y();
        }
        return Triangulation.of(flat);
    }

    static void picture(Pen pen, Picture picture) {
        pen.enter(picture.layer());
        pen.picture(
                framesOf(pen.sheets, picture.sheet()).regionOf(picture.frame()),
                picture.flipX() ? -picture.width() : picture.width(),
                picture.flipY() ? -picture.height() : picture.height(),
                pen.tint(picture.tint().code()));
    }

    static void panel(Pen pen, NineSlice panel) {
        Picture picture = panel.picture();
        Region frame =
                pen.sheets.regions.get(framesOf(pen.sheets, picture.sheet()).regionOf(picture.frame()));
        int[] columns = {0, panel.border(), frame.width() - panel.border(), frame.width()};
        int[] rows = {0, panel.border(), frame.height() - panel.border(), frame.height()};
        double[] xs = slices(picture.width(), panel.borderSize(), pen.pivotX, picture.flipX());
        double[] ys = slices(picture.height(), panel.borderSize(), pen.pivotY, picture.flipY());
        pen.enter(picture.layer());
        for (int row = 0; row < 3; row++) {
            for (int column = 0; column < 3; column++) {
                int region = pen.sheets.regionOf(new Sheets.Part(
                        picture.sheet().image(),
                        frame.x() + columns[column],
                        frame.y() + rows[row],
                        columns[column + 1] - columns[column],
                        rows[row + 1] - rows[row],
                        -1,
                        false));
                pen.image(
                        region,
                        xs[column],
                        ys[row],
                        xs[column + 1],
                        ys[row + 1],
                        pen.tint(picture.tint().code()),
                        pen.depth());
            }
        }
    }

    /** The four edges along a side. Where two borders do not fit, each gets half. */
    private static double[] slices(double length, double border, double pivot, boolean flipped) {
        double edge = Math.min(border, length / 2);
        double[] edges = {0, edge, length - edge, length};
        for (int i = 0; i < edges.length; i++) {
            edges[i] = (flipped ? -1 : 1) * (edges[i] - pivot * length);
        }
        return edges;
    }

    static void text(Pen pen, Text text) {
        pen.enter(text.layer());
        int[] colors = new int[text.runs().size()];
        Arrays.setAll(colors, run -> text.runs().get(run).color().code());
        Lettering.draw(pen, text.passage(), colors);
    }
}
