package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.change.Timers;
import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.state.ResourceCell;
import dev.terrarium.ecs.storage.EntityIndex;
import java.util.HashMap;
import java.util.Map;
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
    private final Map<Class<?>, Spawner<?>> spawners = new HashMap<>();
    private boolean spawnersAreInlined;

    Commands(World world, CommandQueue queue) {
        this.world = world;
        this.queue = queue;
    }

    /** Like {@link World#spawn}. The handle can be stored and commanded at once, and is alive once this applies. */
    public Entity spawn(Object... components) {
        return Entity.fromBits(spawnBits(components));
    }

    private long spawnBits(Object[] components) {
        queue.requireOpen();
        long entity = queue.trySpawn(components);
        return entity != EntityIndex.NONE ? entity : queue.spawn(Recipes.of(components));
    }

    /**
     * Commands spawns of one {@link Bundle}, through code that is made for it. They wait like any other command. {@link #spawn}
     * allocates the records that it is given, and this lets the JIT remove them, so use it for hundreds of spawns a tick.
     *
     * <pre>{@code
     * Spawner<Shot> shots = commands.spawner(Shot.class);
     * for (int i = 0; i < 500; i++) shots.spawn(new Shot(new Position(0, i), new Velocity(1, 0)));
     * }</pre>
     */
    @SuppressWarnings("unchecked") // Each spawner is kept under its own bundle.
    public <B> Spawner<B> spawner(Class<B> bundle) {
        if (spawnersAreInlined != queue.isInlined()) {
            spawnersAreInlined = queue.isInlined();
            spawners.clear();
        }
        Spawner<?> known = spawners.get(bundle);
        return (Spawner<B>) (known != null ? known : newSpawner(bundle));
    }

    private <B> Spawner<B> newSpawner(Class<B> bundle) {
        queue.requireOpen();
        Spawner<B> spawner = Recipes.spawner(bundle, queue::nursery, value -> spawn(new Object[] {value}));
        spawners.put(bundle, spawner);
        return spawner;
    }

    /** Like {@link World#despawn}. Returns true only for the first command to despawn an entity that is not yet dead. */
    public boolean despawn(Entity entity) {
        return queue.despawn(entity.bits());
    }

    /** Like {@link World#set}. */
    public void set(Entity entity, Object component) {
        queue.set(entity.bits(), component, CommandQueue.FOR_GOOD);
    }

    /** Like {@link World#setFor}. */
    public void setFor(Entity entity, Object component, int ticks) {
        Timers.requireDuration(ticks);
        queue.set(entity.bits(), component, ticks);
    }

    /** Like {@link World#remove}. */
    public void remove(Entity entity, Class<?> component) {
        queue.remove(entity.bits(), component);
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
        queue.requireOpen();
        requireNonNull(action);
        Runnable step = () -> action.accept(world);
        queue.add(CommandQueue.Kind.RUN, 0, step);
    }

    private void ifAlive(Entity entity, Runnable step) {
        queue.requireOpen();
        queue.add(CommandQueue.Kind.RUN_IF_ALIVE, entity.bits(), step);
    }
}
