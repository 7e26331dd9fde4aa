package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.port.WorldPort;
import dev.terrarium.ecs.storage.Terms;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/**
 * Entities, their components, and all else that decides a simulation's future. Worlds share nothing with each other,
 * and each is for one thread at a time.
 *
 * <p>Every method acts at once. A structural change (spawning, despawning, adding or removing a component, changing a
 * parent) throws during an iteration; use {@link Commands} there. Wherever a component is taken, a {@link Bundle} may
 * stand for several, unless the method returns something about one component.
 *
 * <pre>{@code
 * World world = new World();
 * Entity ball = world.spawn(new Position(0, 0), new Velocity(1, 2));
 * new Schedule().add(MotionSystems.MOVE).run(world);
 * Position now = world.get(ball, Position.class);
 * }</pre>
 */
public final class World {
    private final String name;
    private final Core core = new Core(this);

    /** An empty world with no name and the seed 0. */
    public World() {
        this("");
    }

    /** An empty world that a {@link Link} can lead into. */
    public World(String name) {
        this.name = requireNonNull(name);
    }

    /** The name, which is empty if none was given. */
    public String name() {
        return name;
    }

    /**
     * Makes an entity from components, bundles, {@link Prefab}s and {@link ComponentSet}s. A later value replaces one
     * from an earlier bundle or prefab, and a set gives defaults for whatever has no value.
     */
    public Entity spawn(Object... components) {
        return Entity.fromBits(core.births.spawn(components));
    }

    /** Spawns {@code count} entities with the same values, filling whole arrays at once. */
    public List<Entity> spawnBatch(int count, Object... components) {
        return core.births.spawnBatch(count, components);
    }

    /** Spawns {@code count} entities, each from the bundle, prefab or component that the factory makes of its number. */
    public List<Entity> spawnBatch(int count, IntFunction<?> factory) {
        return core.births.spawnBatch(count, factory);
    }

    /**
     * Clones an entity and its descendants, with their timers and without their {@link Transient} components. The clone
     * is its parent's last child, and references within the tree lead to the clones.
     */
    public Entity copy(Entity original) {
        return Entity.fromBits(core.groups.copy(original.bits()));
    }

    /** Ends an entity and its descendants, children first. Returns false if it was dead already. */
    public boolean despawn(Entity entity) {
        return core.despawner.despawn(entity.bits());
    }

    /** Whether the entity has been spawned and not despawned. */
    public boolean isAlive(Entity entity) {
        return core.index.isAlive(entity.bits());
    }

    /** How many entities are alive, disabled ones included. */
    public int entityCount() {
        return core.index.aliveCount();
    }

    /** An entity's component. Throws {@link NoSuchElementException} if the entity is dead or has none. */
    public <T> T get(Entity entity, Class<T> component) {
        return core.editor.get(entity.bits(), component);
    }

    /** An entity's component, or empty if it is dead or has none. */
    public <T> Optional<T> find(Entity entity, Class<T> component) {
        return has(entity, component) ? Optional.of(get(entity, component)) : Optional.empty();
    }

    /** Whether the entity is alive and has the component. */
    public boolean has(Entity entity, Class<?> component) {
        return core.editor.has(entity.bits(), component);
    }

    /** Adds a component, or replaces its value. Throws {@link NoSuchElementException} if the entity is dead. */
    public void set(Entity entity, Object component) {
        core.editor.set(entity.bits(), component);
    }

    /**
     * Sets a component that removes itself at the end of the {@code ticks}th tick after this one. Another
     * {@code setFor} restarts the time, {@link #set} leaves it running, and {@link #remove} cancels it.
     */
    public void setFor(Entity entity, Object component, int ticks) {
        Expiry.requireDuration(ticks);
        core.editor.setFor(entity.bits(), new Recipe().add(component), ticks);
    }

    /** For how many more ticks a timed component stays; empty if the entity has none, or it is not timed. */
    public OptionalInt ticksLeft(Entity entity, Class<?> component) {
        return core.expiry.ticksLeft(entity.bits(), core.column(component));
    }

    /** Removes a component. Returns false if the entity is dead or had none. */
    public boolean remove(Entity entity, Class<?> component) {
        return core.editor.remove(entity.bits(), component);
    }

    /** A faster way to get, replace, add and remove one component of many entities. Keep it and reuse it. */
    public <T> Mapper<T> lookup(Class<T> component) {
        return ComponentLocator.lookup(core, component, null);
    }

    /** The quickest way to spawn entities of one {@link Bundle}, one at a time. Keep it. */
    public <B> Spawner<B> spawner(Class<B> bundle) {
        return core.births.spawner(bundle);
    }

    /** The entities that have all of these components; with none given, all entities. */
    public Query query(Class<?>... components) {
        return queryFor(List.of(components));
    }

    /** The entities that have all of the set. */
    public Query query(ComponentSet components) {
        return queryFor(components.types());
    }

    private Query queryFor(List<Class<?>> components) {
        return new Query(core, Terms.NONE.andWith(core.columns(components)), false, List.of(), QueryScope.WHOLE_WORLD);
    }

    /** The entity with this {@link Name}; of several, the one with the lowest index. */
    public Optional<Entity> named(String entityName) {
        return core.names.find(entityName);
    }

    /** Lends {@link Commands} to the action and applies them when it returns. They are dropped if it throws. */
    public void defer(Consumer<Commands> action) {
        core.requireUnlocked("begin world.defer");
        Commands commands = new Commands(core);
        commands.setOpen(true);
        boolean completed = false;
        try {
            action.accept(commands);
            completed = true;
        } finally {
            commands.close(completed);
        }
    }

    /** Adds or replaces a {@link Resource}. */
    public void setResource(Object resource) {
        core.state.resources.of(ResourceCell.typeOf(resource)).set(resource);
    }

    /** A resource. Throws {@link NoSuchElementException} if it has not been set. */
    public <T> T resource(Class<T> type) {
        return type.cast(core.resource(type).get());
    }

    /** A resource, or empty if it has not been set. */
    public <T> Optional<T> findResource(Class<T> type) {
        return core.resource(type).find().map(type::cast);
    }

    /** Removes a resource. Returns false if there was none. */
    public boolean removeResource(Class<?> type) {
        return core.resource(type).clear();
    }

    /** Makes an entity the last child of another. Throws, and changes nothing, if that would make a cycle. */
    public void setParent(Entity child, Entity parent) {
        core.family.setParent(child.bits(), parent.bits(), Family.LAST);
    }

    /** Makes an entity a child of another, at a position among the children that counts from 0. */
    public void setParent(Entity child, Entity parent, int position) {
        if (position < 0) {
            throw new IndexOutOfBoundsException("Cannot put a child at position " + position + ".");
        }
        core.family.setParent(child.bits(), parent.bits(), position);
    }

    /** Makes an entity a root. */
    public void removeParent(Entity child) {
        core.family.removeParent(child.bits());
    }

    /** A live entity's parent, or empty for a root. */
    public Optional<Entity> parent(Entity child) {
        return core.family.parent(child.bits());
    }

    /** An unmodifiable copy of a live entity's children, in order. */
    public List<Entity> children(Entity parent) {
        return core.family.children(parent.bits());
    }

    /** An unmodifiable copy of all below a live entity, depth first, each before its children. */
    public List<Entity> descendants(Entity root) {
        return core.family.descendants(root.bits());
    }

    /** The entities whose {@link Relation} component refers to the target, in order of index. */
    public List<Entity> referrers(Entity target, Class<?> relation) {
        return core.relations.referrers(target.bits(), relation);
    }

    /** Sends an {@link Event}. */
    public void send(Object event) {
        sendAs(requireNonNull(event, "An event cannot be null.").getClass(), event);
    }

    private <T> void sendAs(Class<T> type, Object event) {
        new EventWriter<>(core, type).send(type.cast(event));
    }

    /** A reader of the events sent from now on, for drawing, sound and the like. It leaves the state and the hash alone. */
    public <T> EventReader<T> reader(Class<T> event) {
        return EventReader.of(core, event, null);
    }

    /** A reader of a tracked component's removals from now on. It leaves the state and the hash alone. */
    public <T> Removed<T> removed(Class<T> component) {
        return new Removed<>(core, component, null);
    }

    /** Drops all that the world remembers of a system, and the events that it keeps for it. Call it for one that is gone. */
    public void forget(SystemDef system) {
        core.state.forgetSystem(system.name());
    }

    /** A point in time for {@link Query#changedSince}; the mark 0 lies before everything. A restore makes later marks meaningless. */
    public long changeMark() {
        return core.state.changeClock++;
    }

    /** Where to register callbacks for added, changed and removed components. */
    public Hooks hooks() {
        return core.hooks;
    }

    /** Lets a system run in this world, or stops it. The flag is kept under the system's name. */
    public void setEnabled(SystemDef system, boolean enabled) {
        core.state.memoryOf(system.name()).disabled = !enabled;
    }

    /** Whether a system may run in this world. */
    public boolean isEnabled(SystemDef system) {
        return !core.state.memoryOf(system.name()).disabled;
    }

    /** The current tick and its length. */
    public Time time() {
        return core.state.time;
    }

    /** The world's random generator. Seed it with {@link Rng#reseed}. */
    public Rng random() {
        return core.state.random;
    }

    /** Copies the whole state, between ticks. To take many, use a {@link SnapshotRing}, which reuses its arrays. */
    public Snapshot snapshot() {
        Snapshot snapshot = new Snapshot();
        core.capture(snapshot);
        return snapshot;
    }

    /** Goes back to a snapshot, between ticks. Queries, lookups and hooks stay valid; only restore hooks fire. */
    public void restore(Snapshot snapshot) {
        core.restore(snapshot);
    }

    /** A hash of the whole state, the same in every process. It reads every value. */
    public long hash() {
        return StateHash.of(core.state);
    }

    /** Lists components, fields and tables by name. */
    public Inspector inspect() {
        return new Inspector(core);
    }

    /** For Terrarium's own modules only. */
    @SuppressWarnings("exports") // They are the modules that the port package is exported to.
    public WorldPort<Snapshot> port() {
        return new Port(core);
    }

    Core core() {
        return core;
    }

    @Override
    public String toString() {
        return "World[" + (name.isEmpty() ? "" : name + ", ") + entityCount() + " entities, tick " + time().tick()
                + "]";
    }
}
