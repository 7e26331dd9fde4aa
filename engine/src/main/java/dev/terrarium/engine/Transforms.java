package dev.terrarium.engine;

import dev.terrarium.ecs.Bundle;
import dev.terrarium.ecs.Changed;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Removed;
import dev.terrarium.ecs.Storage;
import dev.terrarium.ecs.With;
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

    private Transforms(World world) {
        this.world = world;
        this.locals = world.lookup(LocalTransform.class);
    }

    @PerWorld
    static void propagate(
            World world,
            @Changed(LocalTransform.class) Query changed,
            @With(Anchor.class) Query anchors,
            Removed<LocalTransform> freed) {
        List<Entity> dirty = new ArrayList<>(changed.includingDisabled().entities());
        List<Entity> parents = new ArrayList<>(anchors.includingDisabled().entities());
        freed.read().stream().filter(world::isAlive).forEach(parents::add);
        if (!dirty.isEmpty() || !parents.isEmpty()) {
            Transforms transforms = new Transforms(world);
            parents.forEach(parent -> transforms.addChildrenIfMoved(parent, dirty));
            transforms.placeTopmost(dirty);
        }
    }

    private void addChildrenIfMoved(Entity parent, List<Entity> dirty) {
        Anchor pose = poseOf(parent);
        if (locals.has(parent)) {
            world.remove(parent, Anchor.class);
        } else if (!world.find(parent, Anchor.class).equals(Optional.of(pose))) {
            List<Entity> placed =
                    world.children(parent).stream().filter(locals::has).toList();
            dirty.addAll(placed);
            if (placed.isEmpty()) {
                world.remove(parent, Anchor.class);
            }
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
