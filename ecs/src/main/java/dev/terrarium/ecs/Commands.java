package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.RecordType;
import java.util.function.Consumer;

/**
 * Changes to a world that wait. A system's commands apply in the order given, right after that system, and are dropped
 * if it throws. A command for an entity that has died meanwhile does nothing. Values are checked when they are given.
 *
 * <p>Take one as a system's parameter, or get one from {@link World#defer} or a hook.
 */
public final class Commands {
    private final Core core;
    private final CommandQueue queue;
    private boolean open;

    Commands(Core core) {
        this.core = core;
        this.queue = new CommandQueue(core);
    }

    /** Like {@link World#spawn}. The handle can be stored and commanded at once, and is alive once this applies. */
    public Entity spawn(Object... components) {
        requireOpen();
        Recipe recipe = new Recipe().addAll(components);
        long entity = core.index.reserve();
        core.promises.reserve(entity);
        queue.add(CommandQueue.Kind.SPAWN, entity, recipe);
        return Entity.fromBits(entity);
    }

    /** Like {@link World#despawn}. Returns true only for the first command to despawn an entity that is not yet dead. */
    public boolean despawn(Entity entity) {
        requireOpen();
        long bits = entity.bits();
        if (!core.index.isAlive(bits) && !core.promises.isReserved(bits)) {
            return false;
        }
        boolean first = !core.promises.isDoomed(bits);
        core.promises.setDoomed(bits, true);
        queue.add(first ? CommandQueue.Kind.FIRST_DESPAWN : CommandQueue.Kind.DESPAWN, bits, entity);
        return first;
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
        Expiry.requireDuration(ticks);
        Recipe recipe = new Recipe().add(component);
        ifAlive(entity, () -> core.editor.setFor(entity.bits(), recipe, ticks));
    }

    /** Like {@link World#remove}. */
    public void remove(Entity entity, Class<?> component) {
        requireOpen();
        queue.add(CommandQueue.Kind.REMOVE, entity.bits(), Bundles.typeOf(component));
    }

    /** Like {@link World#setParent(Entity, Entity)}. It does nothing if either has died. */
    public void setParent(Entity child, Entity parent) {
        ifAlive(child, () -> {
            if (core.index.isAlive(parent.bits())) {
                core.family.setParent(child.bits(), parent.bits(), Family.LAST);
            }
        });
    }

    /** Like {@link World#removeParent}. */
    public void removeParent(Entity child) {
        ifAlive(child, () -> core.family.removeParent(child.bits()));
    }

    /** Like {@link World#setResource}. */
    public void setResource(Object resource) {
        RecordType<?> type = ResourceCell.typeOf(resource);
        Object admitted = type.admit(resource);
        run(world -> world.setResource(admitted));
    }

    /** Does anything else to the world, in its turn among the commands. */
    public void run(Consumer<World> action) {
        requireOpen();
        requireNonNull(action);
        Runnable step = () -> action.accept(core.world);
        queue.add(CommandQueue.Kind.RUN, 0, step);
    }

    private void ifAlive(Entity entity, Runnable step) {
        requireOpen();
        queue.add(CommandQueue.Kind.RUN_IF_ALIVE, entity.bits(), step);
    }

    private void requireOpen() {
        if (!open) {
            throw new IllegalStateException(
                    "These Commands have been applied already. Use them only inside the system, hook or world.defer that was given them.");
        }
    }

    CommandQueue queue() {
        return queue;
    }

    void setOpen(boolean nowOpen) {
        if (open != nowOpen) {
            core.promises.countOpenBuffers(nowOpen ? 1 : -1);
            open = nowOpen;
        }
    }

    /** Applies what was recorded, or drops it. */
    void close(boolean apply) {
        open = false;
        try {
            if (apply) {
                queue.apply();
            } else {
                queue.discardFrom(0);
                core.reactions.settle();
            }
        } finally {
            core.promises.countOpenBuffers(-1);
        }
    }
}
