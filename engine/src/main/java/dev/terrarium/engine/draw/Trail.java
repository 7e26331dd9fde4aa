package dev.terrarium.engine.draw;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;
import java.util.Arrays;

/** Where entities were before the last tick, so that a frame can be drawn between two ticks. It is no part of the state. */
public final class Trail {
    private final Class<?> position;
    private final Query placed;
    private int[] generations = new int[0];
    private float[] xs = new float[0];
    private float[] ys = new float[0];

    /** {@code position} is the component whose fields {@code x} and {@code y} say where an entity is. */
    public Trail(World world, Class<?> position) {
        this.position = position;
        this.placed = world.query(position);
    }

    public void remember() {
        Arrays.fill(generations, 0);
        placed.forEachChunk(chunk -> {
            float[] x = chunk.readLane(position, "x", float[].class);
            float[] y = chunk.readLane(position, "y", float[].class);
            for (int row = chunk.from(); row < chunk.to(); row++) {
                Entity entity = chunk.entity(row);
                cover(entity.index());
                generations[entity.index()] = entity.generation();
                xs[entity.index()] = x[row];
                ys[entity.index()] = y[row];
            }
        });
    }

    private void cover(int index) {
        if (index >= generations.length) {
            int length = Math.max(index + 1, generations.length * 2);
            generations = Arrays.copyOf(generations, length);
            xs = Arrays.copyOf(xs, length);
            ys = Arrays.copyOf(ys, length);
        }
    }

    /** Moves the pen from an entity's present position back towards its last, unless it is new or has jumped. */
    public void pullBack(Pen pen, Entity entity, float blend) {
        int index = entity.index();
        if (index >= generations.length || generations[index] != entity.generation()) {
            return;
        }
        // Half a screen in one tick is a wrap or a teleport, which should not be seen in flight.
        Surface screen = pen.view.surface();
        float reach = 0.5f / pen.view.zoom();
        if (Math.abs(pen.x - xs[index]) < screen.width() * reach
                && Math.abs(pen.y - ys[index]) < screen.height() * reach) {
            pen.x = xs[index] + (pen.x - xs[index]) * blend;
            pen.y = ys[index] + (pen.y - ys[index]) * blend;
        }
    }
}
