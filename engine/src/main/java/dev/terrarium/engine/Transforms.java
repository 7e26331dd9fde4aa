package dev.terrarium.engine;

import dev.terrarium.ecs.Bundle;
import dev.terrarium.ecs.Changed;
import dev.terrarium.ecs.Chunk;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.MutLookup;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Removed;
import dev.terrarium.ecs.Storage;
import dev.terrarium.ecs.With;
import dev.terrarium.ecs.Without;
import dev.terrarium.ecs.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;

/** Works out global positions from local transforms, visiting only the subtrees below something that has changed. */
final class Transforms {
    /** The pose that a parent with no local transform had when its children were last placed. */
    @Component(name = "terrarium.Anchor", storage = Storage.SPARSE)
    record Anchor(float x, float y, float rotation, float scale) {}

    private static final Anchor NO_PARENT = new Anchor(0, 0, 0, 1);

    private final World world;
    private final Lookup<LocalTransform> locals;
    private final Lookup<Anchor> anchors;
    private final MutLookup<Position> positions;
    private final Lookup<Rotation> rotations;
    private final Lookup<Scale> scales;

    private Transforms(World world) {
        this.world = world;
        this.locals = world.lookup(LocalTransform.class);
        this.anchors = world.lookup(Anchor.class);
        this.positions = world.lookup(Position.class);
        this.rotations = world.lookup(Rotation.class);
        this.scales = world.lookup(Scale.class);
    }

    /** Followers move after the rest, since they may follow a child. Then their own children are brought along. */
    @PerWorld
    static void propagate(
            World world,
            @Changed(LocalTransform.class) Query changed,
            Removed<LocalTransform> freed,
            @With(Anchor.class) Query anchored,
            @With({Follow.class, Position.class}) @Without(LocalTransform.class) Query followers) {
        Query parents = anchored.includingDisabled();
        Query touched = changed.includingDisabled();
        if (freed.isEmpty() && parents.isEmpty() && followers.isEmpty() && touched.isEmpty()) {
            return;
        }
        List<Entity> dirty = new ArrayList<>(touched.entities());
        List<Entity> movedParents = new ArrayList<>(freed.read());
        Transforms transforms = new Transforms(world);
        parents.forEachChunk(chunk -> transforms.findMoved(chunk, movedParents));
        transforms.place(movedParents, dirty);
        List<Entity> following = followers.entities();
        following.forEach(transforms::follow);
        transforms.place(following, new ArrayList<>());
    }

    private void findMoved(Chunk parents, List<Entity> moved) {
        for (int row = parents.from(); row < parents.to(); row++) {
            if (hasMoved(parents.entity(row))) {
                moved.add(parents.entity(row));
            }
        }
    }

    // Every parent comes through here in every tick, so it compares field by field and makes no objects.
    private boolean hasMoved(Entity parent) {
        Anchor last = anchors.get(parent);
        boolean placed = positions.has(parent);
        return last.x() != (placed ? positions.get(parent).x() : 0)
                || last.y() != (placed ? positions.get(parent).y() : 0)
                || last.rotation()
                        != (rotations.has(parent) ? rotations.get(parent).radians() : 0)
                || last.scale() != (scales.has(parent) ? scales.get(parent).factor() : 1);
    }

    private void follow(Entity follower) {
        world.find(follower, Follow.class)
                .ifPresent(follow -> positions
                        .find(follow.target())
                        .filter(Transforms::isFinite)
                        .ifPresent(there -> {
                            world.findResource(Jumps.class)
                                    .filter(jumps -> follow.share() >= 1 && jumps.has(follow.target()))
                                    .ifPresent(jumps -> jumps.mark(follower));
                            Position here = Optional.of(positions.get(follower))
                                    .filter(Transforms::isFinite)
                                    .orElse(there);
                            positions.set(
                                    follower,
                                    new Position(
                                            Maths.lerp(here.x(), there.x(), follow.share()),
                                            Maths.lerp(here.y(), there.y(), follow.share())));
                        }));
    }

    private static boolean isFinite(Position position) {
        return Float.isFinite(position.x()) && Float.isFinite(position.y());
    }

    private void place(List<Entity> movedParents, List<Entity> dirty) {
        movedParents.stream().filter(world::isAlive).forEach(parent -> addChildren(parent, dirty));
        placeTopmost(dirty);
    }

    private void addChildren(Entity parent, List<Entity> dirty) {
        List<Entity> placed = locals.has(parent)
                ? List.of()
                : world.children(parent).stream().filter(locals::has).toList();
        dirty.addAll(placed);
        if (placed.isEmpty()) {
            world.remove(parent, Anchor.class);
        }
    }

    /** Places each dirty entity's subtree, unless it lies within that of another. */
    private void placeTopmost(List<Entity> dirty) {
        // By index: what a subtree's placing will reach, and what is known to lie outside all of them.
        BitSet covered = new BitSet();
        BitSet clear = new BitSet();
        BitSet placed = new BitSet();
        dirty.forEach(entity -> covered.set(entity.index()));
        for (Entity entity : dirty) {
            if (!placed.get(entity.index()) && !isBelowDirty(entity, covered, clear)) {
                placed.set(entity.index());
                placeSubtree(entity);
            }
        }
    }

    private boolean isBelowDirty(Entity entity, BitSet covered, BitSet clear) {
        List<Entity> climbed = new ArrayList<>();
        Optional<Entity> above = world.parent(entity).filter(locals::has);
        while (above.isPresent()
                && !covered.get(above.get().index())
                && !clear.get(above.get().index())) {
            climbed.add(above.get());
            above = world.parent(above.get()).filter(locals::has);
        }
        boolean below = above.isPresent() && covered.get(above.get().index());
        climbed.forEach(ancestor -> (below ? covered : clear).set(ancestor.index()));
        return below;
    }

    private void placeSubtree(Entity root) {
        Optional<Entity> parent = world.parent(root);
        Anchor parentPose = parent.map(this::poseOf).orElse(NO_PARENT);
        parent.filter(each -> !locals.has(each)).ifPresent(anchor -> world.set(anchor, parentPose));
        Queue<Map.Entry<Entity, Anchor>> waiting = new ArrayDeque<>(List.of(Map.entry(root, parentPose)));
        while (!waiting.isEmpty()) {
            Map.Entry<Entity, Anchor> next = waiting.remove();
            // A hook on one of the components that are set here may have despawned it.
            if (locals.has(next.getKey())) {
                Anchor pose = combine(next.getValue(), locals.get(next.getKey()));
                world.children(next.getKey()).forEach(child -> waiting.add(Map.entry(child, pose)));
                world.set(
                        next.getKey(),
                        new Pose(
                                new Position(pose.x(), pose.y()),
                                new Rotation(pose.rotation()),
                                new Scale(pose.scale())));
            }
        }
    }

    @Bundle
    record Pose(Position position, Rotation rotation, Scale scale) {}

    private static Anchor combine(Anchor parent, LocalTransform local) {
        float cos = Maths.cos(parent.rotation()) * parent.scale();
        float sin = Maths.sin(parent.rotation()) * parent.scale();
        return new Anchor(
                parent.x() + local.x() * cos - local.y() * sin,
                parent.y() + local.x() * sin + local.y() * cos,
                parent.rotation() + local.rotation(),
                parent.scale() * local.scale());
    }

    private Anchor poseOf(Entity entity) {
        Position position = world.find(entity, Position.class).orElse(Position.ORIGIN);
        return new Anchor(
                position.x(),
                position.y(),
                world.find(entity, Rotation.class).map(Rotation::radians).orElse(0f),
                world.find(entity, Scale.class).map(Scale::factor).orElse(1f));
    }
}
