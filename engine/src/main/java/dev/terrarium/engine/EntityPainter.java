package dev.terrarium.engine;

import dev.terrarium.ecs.Chunk;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.draw.Pen;
import dev.terrarium.engine.draw.Trail;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;

/** Draws every entity that has a {@link Position} and one of the drawable components. */
final class EntityPainter {
    private final World world;
    private final Trail trail;
    private final long firstOrder;
    private final Map<Class<?>, Query> queries = new HashMap<>();
    private final Lookup<Opacity> opacities;
    private final Lookup<Scale> scales;
    private float blend;
    private boolean anyStyled;

    /** Within a layer, an entity is drawn at {@code firstOrder} plus its index. */
    EntityPainter(World world, long firstOrder) {
        this.world = world;
        this.trail = new Trail(world, Position.class);
        this.firstOrder = firstOrder;
        this.opacities = world.lookup(Opacity.class);
        this.scales = world.lookup(Scale.class);
    }

    /** An entity with several shows them in this order, if their layers are the same. */
    void paint(Pen pen, float frameBlend) {
        blend = frameBlend;
        anyStyled = !with(Opacity.class).isEmpty() || !with(Scale.class).isEmpty();
        paintEach(
                pen,
                TileLayer.class,
                (entity, layer) -> TilePainter.paint(pen, layer, world.time().seconds()));
        paintEach(pen, TileMap.class, (entity, map) -> Drawables.tiles(pen, map));
        with(Box.class).forEachChunk(chunk -> boxes(chunk, pen));
        with(Circle.class).forEachChunk(chunk -> circles(chunk, pen));
        paintEach(
                pen,
                Line.class,
                (entity, line) -> Drawables.line(
                        pen,
                        line,
                        world.find(entity, Rotation.class)
                                .map(Rotation::radians)
                                .orElse(0f)));
        paintEach(pen, Picture.class, (entity, picture) -> Drawables.picture(pen, picture));
        with(Sprite.class).forEachChunk(chunk -> sprites(chunk, pen));
    }

    void rememberPositions() {
        trail.remember();
    }

    /** Where an entity is drawn, which may be between two ticks. */
    Position shownAt(Entity entity, float frameBlend, Pen scratch) {
        Position now = world.get(entity, Position.class);
        scratch.x = now.x();
        scratch.y = now.y();
        if (frameBlend < 1) {
            trail.pullBack(scratch, entity, frameBlend);
        }
        return new Position(scratch.x, scratch.y);
    }

    private Query with(Class<?> component) {
        return queries.computeIfAbsent(component, key -> world.query(Position.class, component));
    }

    private <T> void paintEach(Pen pen, Class<T> drawable, BiConsumer<Entity, T> draw) {
        with(drawable).forEach(drawable, (entity, value) -> {
            Position position = world.get(entity, Position.class);
            moveTo(pen, entity, position.x(), position.y());
            draw.accept(entity, value);
        });
    }

    private void moveTo(Pen pen, Entity entity, float x, float y) {
        pen.x = x;
        pen.y = y;
        pen.order = firstOrder + entity.index();
        if (blend < 1) {
            trail.pullBack(pen, entity, blend);
        }
        if (anyStyled) {
            pen.opacity = opacities.has(entity) ? opacities.get(entity).value() : 1;
            pen.scale = scales.has(entity) ? scales.get(entity).factor() : 1;
        }
    }

    // These three come in their tens of thousands, so they are read from their lanes and no record is made.
    private void boxes(Chunk chunk, Pen pen) {
        float[] xs = floats(chunk, Position.class, "x");
        float[] ys = floats(chunk, Position.class, "y");
        float[] widths = floats(chunk, Box.class, "width");
        float[] heights = floats(chunk, Box.class, "height");
        float[] strokes = floats(chunk, Box.class, "stroke");
        int[] colors = ints(chunk, Box.class, "color.code");
        int[] layers = ints(chunk, Box.class, "layer");
        for (int row = chunk.from(); row < chunk.to(); row++) {
            moveTo(pen, chunk.entity(row), xs[row], ys[row]);
            pen.box(widths[row], heights[row], colors[row], strokes[row], layers[row]);
        }
    }

    private void circles(Chunk chunk, Pen pen) {
        float[] xs = floats(chunk, Position.class, "x");
        float[] ys = floats(chunk, Position.class, "y");
        float[] radii = floats(chunk, Circle.class, "radius");
        float[] strokes = floats(chunk, Circle.class, "stroke");
        int[] colors = ints(chunk, Circle.class, "color.code");
        int[] layers = ints(chunk, Circle.class, "layer");
        for (int row = chunk.from(); row < chunk.to(); row++) {
            moveTo(pen, chunk.entity(row), xs[row], ys[row]);
            pen.circle(radii[row], colors[row], strokes[row], layers[row]);
        }
    }

    private void sprites(Chunk chunk, Pen pen) {
        float[] xs = floats(chunk, Position.class, "x");
        float[] ys = floats(chunk, Position.class, "y");
        IntFunction<String> glyphs = chunk.references(Sprite.class, "glyph", String.class);
        int[] foregrounds = ints(chunk, Sprite.class, "foreground.code");
        int[] backgrounds = ints(chunk, Sprite.class, "background.code");
        int[] layers = ints(chunk, Sprite.class, "layer");
        // Later rows mostly have higher indices and end up on top, so going backwards saves overdrawing.
        for (int row = chunk.to() - 1; row >= chunk.from(); row--) {
            moveTo(pen, chunk.entity(row), xs[row], ys[row]);
            pen.glyph(glyphs.apply(row), foregrounds[row], backgrounds[row], layers[row]);
        }
    }

    private static float[] floats(Chunk chunk, Class<?> component, String field) {
        return chunk.readLane(component, field, float[].class);
    }

    private static int[] ints(Chunk chunk, Class<?> component, String field) {
        return chunk.readLane(component, field, int[].class);
    }
}
