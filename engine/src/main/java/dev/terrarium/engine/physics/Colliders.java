package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Chunk;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Transient;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.LocalTransform;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.geometry.BoxTree;
import dev.terrarium.engine.geometry.Boxes;
import dev.terrarium.engine.geometry.Convex;
import dev.terrarium.engine.geometry.Figure;
import dev.terrarium.engine.geometry.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's colliders of some roles, copied into arrays, and its tiles. The tree is built only if a search needs it, and they have changed. */
@SuppressWarnings("EnumOrdinal") // Roles index arrays.
final class Colliders {

    @Resource(name = "terrarium.Colliders")
    @Transient
    record Held(Workspace workspace) {}

    enum Role {
        TRIGGER,
        BODY,
        WALL,
        PLATFORM
    }

    // The excuses of the boxes.
    static final int SOLID = 1;
    static final int UNWANTED = 2;
    static final int SLOW = 4;

    final Boxes boxes = new Boxes();
    final BoxTree tree = new BoxTree(boxes);
    final Grounds grounds;
    long[] entities = new long[0];
    /** Whether any is a polygon, or any tile has a shape. */
    boolean anyShaped;

    // Centre and half size, side by side, since figures are fetched in random order.
    private float[] measures = new float[0];
    private boolean[] round = new boolean[0];
    private @Nullable Convex[] polygons = new Convex[0];
    private int[] pathsOf = new int[0];
    private boolean anyPolygon;
    private boolean traced;

    @SuppressWarnings("UnusedVariable") // The JIT would drop reads whose result goes nowhere.
    private long prefetched;

    // The colliders of one role lie together.
    private final int[] roleStarts = new int[Role.values().length];
    private final int[] roleEnds = new int[roleStarts.length];

    private final Paths paths;
    private final Figures figures;
    private final Lookup<Collider> colliders;
    private final Role[] roles;
    private final List<Query> withPosition = new ArrayList<>();
    private final List<Query> newChildren = new ArrayList<>();
    private final Figure scratch = new Figure();

    Colliders(World world, Paths paths, Figures figures, Role[] roles) {
        this.paths = paths;
        this.figures = figures;
        this.roles = roles;
        grounds = new Grounds(world, paths, figures);
        colliders = world.lookup(Collider.class);
        for (Role role : roles) {
            withPosition.add(narrow(world.query(Position.class, Collider.class), role));
            newChildren.add(
                    narrow(world.query(LocalTransform.class, Collider.class).without(Position.class), role));
        }
    }

    private static Query narrow(Query all, Role role) {
        return switch (role) {
            case TRIGGER -> all.without(Body.class, Solid.class);
            case BODY -> all.with(Body.class).without(Solid.class);
            case WALL -> all.with(Solid.class).without(OneWay.class);
            case PLATFORM -> all.with(Solid.class, OneWay.class);
        };
    }

    /** Leaves out those whose position is not finite. */
    void gather() {
        figures.forget();
        if (anyPolygon) {
            Arrays.fill(polygons, null);
        }
        anyPolygon = false;
        traced = false;
        boxes.count = 0;
        for (int i = 0; i < roles.length; i++) {
            int start = boxes.count;
            withPosition.get(i).forEachChunk(this::copy);
            newChildren.get(i).forEachChunk(this::copyEach);
            roleStarts[roles[i].ordinal()] = start;
            roleEnds[roles[i].ordinal()] = boxes.count;
            Arrays.fill(
                    boxes.excuses, start, boxes.count, roles[i] == Role.WALL || roles[i] == Role.PLATFORM ? SOLID : 0);
        }
        tree.suspect();
        grounds.gather();
        anyShaped = anyPolygon || grounds.anyShaped;
    }

    /** Gathers walls, each with a box that also covers where it began the tick. */
    void gatherSwept() {
        gather();
        trace();
        for (int i = 0; traced && i < boxes.count; i++) {
            if (!wentRoundWalls(i)) {
                boxes.stretch(i, 0 - moveX(i), 0 - moveY(i));
            }
        }
    }

    /** Finds how each has moved in this tick. */
    void trace() {
        traced = !paths.isEmpty();
        for (int i = 0; traced && i < boxes.count; i++) {
            pathsOf[i] = pathsOf[i] != Paths.NONE
                    ? figures.pathOf(entity(i))
                    : paths.find(entities[i], measures[4 * i], measures[4 * i + 1]);
        }
    }

    private void makeRoom(int more) {
        boxes.ensure(boxes.count + more);
        int capacity = boxes.lefts.length;
        if (entities.length < capacity) {
            entities = Arrays.copyOf(entities, capacity);
            measures = Arrays.copyOf(measures, 4 * capacity);
            round = Arrays.copyOf(round, capacity);
            polygons = Arrays.copyOf(polygons, capacity);
            pathsOf = Arrays.copyOf(pathsOf, capacity);
        }
    }

    private void copy(Chunk chunk) {
        if (!figures.isPlain(chunk.entity(chunk.from()))) {
            copyEach(chunk);
            return;
        }
        makeRoom(chunk.to() - chunk.from());
        float[] x = chunk.readLane(Position.class, "x", float[].class);
        float[] y = chunk.readLane(Position.class, "y", float[].class);
        for (int from = chunk.from(), to = from; from < chunk.to(); from = ++to) {
            while (to < chunk.to() && Float.isFinite(x[to]) && Float.isFinite(y[to])) {
                to++;
            }
            append(chunk, from, to - from);
        }
    }

    private void append(Chunk chunk, int from, int count) {
        int at = boxes.count;
        float[] xs = chunk.readLane(Position.class, "x", float[].class);
        float[] ys = chunk.readLane(Position.class, "y", float[].class);
        float[] widths = chunk.readLane(Collider.class, "width", float[].class);
        float[] heights = chunk.readLane(Collider.class, "height", float[].class);
        for (int i = 0; i < count; i++) {
            place(at + i, xs[from + i], ys[from + i], widths[from + i] / 2, heights[from + i] / 2);
        }
        System.arraycopy(chunk.readLane(Collider.class, "round", boolean[].class), from, round, at, count);
        System.arraycopy(chunk.readLane(Collider.class, "layers", int[].class), from, boxes.layers, at, count);
        System.arraycopy(chunk.readLane(Collider.class, "mask", int[].class), from, boxes.masks, at, count);
        for (int i = 0; i < count; i++) {
            entities[at + i] = chunk.entityBits(from + i);
        }
        Arrays.fill(pathsOf, at, at + count, Paths.NONE);
        boxes.count += count;
    }

    private void copyEach(Chunk chunk) {
        makeRoom(chunk.to() - chunk.from());
        for (int row = chunk.from(); row < chunk.to(); row++) {
            Entity entity = Entity.fromBits(chunk.entityBits(row));
            if (figures.read(entity, scratch) && Float.isFinite(scratch.x) && Float.isFinite(scratch.y)) {
                int at = boxes.count++;
                place(at, scratch.x, scratch.y, scratch.halfWidth, scratch.halfHeight);
                round[at] = scratch.round;
                polygons[at] = scratch.convex;
                anyPolygon |= scratch.convex != null;
                boxes.layers[at] = colliders.get(entity).layers();
                boxes.masks[at] = colliders.get(entity).mask();
                entities[at] = entity.bits();
                // Its centre is not its position, so a trace has to ask the world.
                pathsOf[at] = 0;
            }
        }
    }

    private void place(int collider, float x, float y, float halfWidth, float halfHeight) {
        measures[4 * collider] = x;
        measures[4 * collider + 1] = y;
        measures[4 * collider + 2] = halfWidth;
        measures[4 * collider + 3] = halfHeight;
        boxes.place(collider, x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
    }

    boolean is(int collider, Role role) {
        return collider >= roleStarts[role.ordinal()] && collider < roleEnds[role.ordinal()];
    }

    boolean isSolid(int collider) {
        return (boxes.excuses[collider] & SOLID) != 0;
    }

    Entity entity(int collider) {
        return Entity.fromBits(entities[collider]);
    }

    /**
     * Brings some colliders into the processor's cache. A loop with no branch waits for all their memory at once, where
     * the tests of their shapes would wait for each in turn.
     */
    void prefetch(IntList listed, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            int collider = listed.get(i);
            sum += entities[collider] + Float.floatToRawIntBits(measures[4 * collider]) + (round[collider] ? 1 : 0);
        }
        prefetched = sum;
    }

    Figure figure(int collider, Figure figure) {
        int at = 4 * collider;
        figure.set(measures[at], measures[at + 1], measures[at + 2], measures[at + 3], round[collider]);
        if (anyPolygon) {
            figure.convex = polygons[collider];
        }
        return figure;
    }

    /** A wall that slides by a {@link Footing} counts as standing still. */
    Obstacle obstacle(int collider, Obstacle obstacle) {
        figure(collider, obstacle);
        obstacle.entity = entities[collider];
        obstacle.driven = traced && pathsOf[collider] != Paths.NONE && !wentRoundWalls(collider);
        obstacle.oneWay = is(collider, Role.PLATFORM);
        obstacle.moveX = wentRoundWalls(collider) ? 0 : moveX(collider);
        obstacle.moveY = wentRoundWalls(collider) ? 0 : moveY(collider);
        return obstacle;
    }

    /** Whether a move is more than half its size. One that moves less cannot get past the middle of anything. */
    boolean isFar(int collider, float moveX, float moveY) {
        return Math.abs(moveX) > measures[4 * collider + 2] || Math.abs(moveY) > measures[4 * collider + 3];
    }

    float moveX(int collider) {
        return traced ? paths.moveX(pathsOf[collider]) : 0;
    }

    float moveY(int collider) {
        return traced ? paths.moveY(pathsOf[collider]) : 0;
    }

    boolean wentRoundWalls(int collider) {
        return traced && paths.wentRoundWalls(pathsOf[collider]);
    }
}
