package dev.terrarium.engine;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.CellRasterizer;
import dev.terrarium.engine.render.DrawList;
import dev.terrarium.engine.render.Fit;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Turns a world and its painters into a draw list. */
final class Scene {
    final Sheets sheets = new Sheets();
    final Trail trail;
    final Painters painters = new Painters();
    final Map<String, Painter> overlays = new LinkedHashMap<>();
    List<String> shownOverlays = List.of();
    Surface surface = new Surface(new Size(80, 24), true);
    Color background = Color.DEFAULT;
    boolean clearGround;
    /** Runs each painter, given its name. */
    BiConsumer<String, Runnable> watch = (name, painting) -> painting.run();

    private final World world;
    private final Query cameras;
    private final EntityPainter entities;
    private final DrawList list = new DrawList();
    private @Nullable DrawList unseen;
    private final CellRasterizer cells = new CellRasterizer();

    Scene(World world) {
        this.world = world;
        this.cameras = world.query(Position.class, Camera.class);
        this.trail = new Trail(world);
        this.entities = new EntityPainter(world, trail);
    }

    View view(float blend) {
        return cameras.first()
                .map(camera -> {
                    float zoom = world.get(camera, Camera.class).zoom();
                    Position at = shownAt(camera, blend, View.through(surface, Position.ORIGIN, zoom));
                    return View.through(
                            surface,
                            world.find(camera, CameraLimit.class)
                                    .map(limit -> limit.hold(at, surface.size(), zoom))
                                    .orElse(at),
                            zoom);
                })
                .orElseGet(() -> View.direct(surface));
    }

    Position shownAt(Entity entity, float blend, View view) {
        Position now = world.get(entity, Position.class);
        Pen pen = new Pen(list, sheets, view);
        pen.x = now.x();
        pen.y = now.y();
        if (blend < 1) {
            trail.pullBack(pen, entity, blend);
        }
        return new Position(pen.x, pen.y);
    }

    /** For a display of pixels, whose cells are the font's. */
    DrawList draw(Moment moment) {
        return draw(moment, fontCells(), false);
    }

    private Size fontCells() {
        Size pixels = surface.pixels();
        return new Size(
                Math.max(1, pixels.width() / DrawList.CELL_WIDTH), Math.max(1, pixels.height() / DrawList.CELL_HEIGHT));
    }

    /** For a display of cells. A screen of pixels is scaled to fit the room. */
    CellGrid drawCells(Moment moment, Size room) {
        cells.rasterize(draw(moment, surface.ofCells() ? surface.size() : room, !surface.ofCells()));
        return list.grid();
    }

    /** Runs every painter and overlay on a list of its own, so that the last frame stays valid. */
    void rehearse(Moment moment) {
        if (unseen == null) {
            unseen = new DrawList();
        }
        Canvas canvas = begin(unseen, moment, fontCells(), false);
        paint(
                canvas,
                overlays.keySet(),
                (name, painting) -> watch.accept(name, () -> {
                    try {
                        painting.run();
                    } catch (RuntimeException failure) {
                        // Nobody asked for this frame, and a painter may need what only a real one has, such as its
                        // assets.
                    }
                }));
    }

    private DrawList draw(Moment moment, Size grid, boolean fitted) {
        Canvas canvas = begin(list, moment, grid, fitted);
        entities.paint(new Pen(list, sheets, view(moment.blend())), moment.blend());
        paint(canvas, shownOverlays, watch);
        return list;
    }

    private Canvas begin(DrawList target, Moment moment, Size grid, boolean fitted) {
        Size pixels = surface.pixels();
        Fit fit = fitted
                ? CellRasterizer.fit(pixels.width(), pixels.height(), grid.width(), grid.height())
                : new Fit(1, 0, 0, grid.width(), 2 * grid.height());
        target.begin(pixels.width(), pixels.height(), grid.width(), grid.height(), background.code());
        return new Canvas(this, new Pen(target, sheets, view(moment.blend())), moment, fit);
    }

    private void paint(Canvas canvas, Collection<String> overlayNames, BiConsumer<String, Runnable> runner) {
        for (Painters.Named each : painters.all) {
            canvas.reset();
            runner.accept(each.name(), () -> each.painter().paint(world, canvas));
        }
        for (String name : overlayNames) {
            canvas.reset();
            runner.accept(
                    "The overlay \"" + name + "\"",
                    () -> requireNonNull(overlays.get(name)).paint(world, canvas));
        }
    }
}
