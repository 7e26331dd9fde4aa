package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.change.Timers;
import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.command.Recipe;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.state.ResourceCell;
import dev.terrarium.ecs.storage.Bundles;
import java.util.function.Consumer;

/**
 * Changes to a world that wait. A system's commands apply in the order given, right after that system, and are dropped
 * if it throws. A command for an entity that has died meanwhile does nothing. Values are checked when they are given.
 *
 * <p>Take one as a system's parameter, or get one from {@link World#defer} or a hook.
 */
public final class Commands {
    private final World world;
    private final CommandQueue queue;

    Commands(World world, CommandQueue queue) {
        this.world = world;
        this.queue = queue;
    }

    /** Like {@link World#spawn}. The handle can be stored and commanded at once, and is alive once this applies. */
    public Entity spawn(Object... components) {
        requireOpen();
        return Entity.fromBits(queue.spawn(Recipes.of(components)));
    }

    /** Like {@link World#despawn}. Returns true only for the first command to despawn an entity that is not yet dead. */
    public boolean despawn(Entity entity) {
        requireOpen();
        return queue.despawn(entity.bits());
    }

    /** Like {@link World#set}. */
    public void set(Entity entity, Object component) {
        requireOpen();
        RecordType<?> type = Recipe.typeOfValue(component);
        queue.add(
                CommandQueue.Kind.SET,
                entity.bits(),
                Bundles.isBundle(type) ? new Recipe().add(component) : type.admit(component));
    }

    /** Like {@link World#setFor}. */
    public void setFor(Entity entity, Object component, int ticks) {
        Timers.requireDuration(ticks);
        Recipe recipe = new Recipe().add(component);
        ifAlive(entity, () -> world.setFor(entity, recipe, ticks));
    }

    /** Like {@link World#remove}. */
    public void remove(Entity entity, Class<?> component) {
        requireOpen();
        queue.add(CommandQueue.Kind.REMOVE, entity.bits(), Bundles.typeOf(component));
    }

    /** Like {@link World#setParent(Entity, Entity)}. It does nothing if either has died. */
    public void setParent(Entity child, Entity parent) {
        ifAlive(child, () -> {
            if (world.isAlive(parent)) {
                world.setParent(child, parent);
            }
        });
    }

    /** Like {@link World#removeParent}. */
    public void removeParent(Entity child) {
        ifAlive(child, () -> world.removeParent(child));
    }

    /** Like {@link World#setResource}. */
    public void setResource(Object resource) {
        RecordType<?> type = ResourceCell.typeOf(resource);
        Object admitted = type.admit(resource);
        run(target -> target.setResource(admitted));
    }

    /** Does anything else to the world, in its turn among the commands. */
    public void run(Consumer<World> action) {
        requireOpen();
        requireNonNull(action);
        Runnable step = () -> action.accept(world);
        queue.add(CommandQueue.Kind.RUN, 0, step);
    }

    private void ifAlive(Entity entity, Runnable step) {
        requireOpen();
        queue.add(CommandQueue.Kind.RUN_IF_ALIVE, entity.bits(), step);
    }

    private void requireOpen() {
        if (!queue.isOpen()) {
            throw new IllegalStateException(
                    "These Commands have been applied already. Use them only inside the system, hook or world.defer that was given them.");
        }
    }
}
