package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.change.Assembly;
import dev.terrarium.ecs.change.Editor;
import dev.terrarium.ecs.change.Family;
import dev.terrarium.ecs.change.Reader;
import dev.terrarium.ecs.change.Timers;
import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.port.WorldPort;
import dev.terrarium.ecs.schedule.Front;
import dev.terrarium.ecs.schedule.Runners;
import dev.terrarium.ecs.schedule.Site;
import dev.terrarium.ecs.schedule.Switches;
import dev.terrarium.ecs.state.EventSink;
import dev.terrarium.ecs.state.ResourceCell;
import dev.terrarium.ecs.state.StateHash;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Matches;
import dev.terrarium.ecs.storage.Terms;
import java.util.Arrays;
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
    private final Rng random = new Rng(0);
    private final WorldState state = new WorldState(random.asState());
    private final Assembly parts = new Assembly(state, Name.class);
    private final Reader reader = parts.reader;
    private final Editor editor = parts.editor;
    private final Relations relations = new Relations(state.store.index(), parts.family, parts.relations);
    private final Hooks hooks = new Hooks(state.store.columns(), parts.hooks, commandsFor(parts.followUps.queue()));

    private final Query.Source queries;
    private final Switches switches = new Switches(state);
    private final Runners runners;
    private Time time = new Time(state.clock);

    /** An empty world with no name and the seed 0. */
    public World() {
        this("");
    }

    /** An empty world that a {@link Link} can lead into. */
    public World(String name) {
        this.name = requireNonNull(name);
        Matches matches = new Matches(state.store, Disabled.class);
        this.queries = new Query.Source(state.store, matches, parts.locks, parts.loops, reader, parts.bulk);
        Front front = new SystemFront(this, state, parts.mappers, queries, relations);
        this.runners = new Runners(
                new Site(
                        state,
                        matches,
                        parts.locks,
                        parts.reactions,
                        parts.openLoops,
                        parts.deferral,
                        parts.diagnostics,
                        front),
                editor,
                switches);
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
        return Entity.fromBits(spawnBits(components));
    }

    private long spawnBits(Object[] components) {
        long entity = parts.births.trySpawn(components);
        return entity != EntityIndex.NONE ? entity : parts.births.spawn(Recipes.of(components));
    }

    /** Spawns {@code count} entities with the same values, filling whole arrays at once. */
    public List<Entity> spawnBatch(int count, Object... components) {
        return new EntityList(parts.births.spawnBatch(count, Recipes.of(components)));
    }

    /** Spawns {@code count} entities, each from the bundle, prefab or component that the factory makes of its number. */
    public List<Entity> spawnBatch(int count, IntFunction<?> factory) {
        parts.births.requireRoomForBatch(count);
        long[] spawned = new long[count];
        Arrays.setAll(spawned, i -> spawnBits(new Object[] {factory.apply(i)}));
        return new EntityList(spawned);
    }

    /**
     * Clones an entity and its descendants, with their timers and without their {@link Transient} components. The clone
     * is its parent's last child, and references within the tree lead to the clones.
     */
    public Entity copy(Entity original) {
        return Entity.fromBits(parts.groups.copy(original.bits(), copies -> held -> {
            long bits = ((Entity) held).bits();
            return Entity.fromBits(copies.getOrDefault(bits, bits));
        }));
    }

    /** Ends an entity and its descendants, children first. Returns false if it was dead already. */
    public boolean despawn(Entity entity) {
        return parts.despawner.despawn(entity.bits());
    }

    /** Whether the entity has been spawned and not despawned. */
    public boolean isAlive(Entity entity) {
        return state.store.index().isAlive(entity.bits());
    }

    /** How many entities are alive, disabled ones included. */
    public int entityCount() {
        return state.store.index().aliveCount();
    }

    /** An entity's component. Throws {@link NoSuchElementException} if the entity is dead or has none. */
    public <T> T get(Entity entity, Class<T> component) {
        return component.cast(reader.get(entity.bits(), component));
    }

    /** An entity's component, or empty if it is dead or has none. */
    public <T> Optional<T> find(Entity entity, Class<T> component) {
        return has(entity, component) ? Optional.of(get(entity, component)) : Optional.empty();
    }

    /** Whether the entity is alive and has the component. */
    public boolean has(Entity entity, Class<?> component) {
        return reader.has(entity.bits(), component);
    }

    /** Adds a component, or replaces its value. Throws {@link NoSuchElementException} if the entity is dead. */
    public void set(Entity entity, Object component) {
        editor.set(entity.bits(), component, CommandQueue.FOR_GOOD);
    }

    /**
     * Sets a component that removes itself at the end of the {@code ticks}th tick after this one. Another
     * {@code setFor} restarts the time, {@link #set} leaves it running, and {@link #remove} cancels it.
     */
    public void setFor(Entity entity, Object component, int ticks) {
        Timers.requireDuration(ticks);
        editor.set(entity.bits(), component, ticks);
    }

    /** For how many more ticks a timed component stays; empty if the entity has none, or it is not timed. */
    public OptionalInt ticksLeft(Entity entity, Class<?> component) {
        return parts.timers.ticksLeft(entity.bits(), state.store.columns().of(component));
    }

    /** Removes a component. Returns false if the entity is dead or had none. */
    public boolean remove(Entity entity, Class<?> component) {
        return editor.remove(entity.bits(), component);
    }

    /** A faster way to get, replace, add and remove one component of many entities. Keep it and reuse it. */
    @SuppressWarnings("unchecked") // The generated type makes a Mapper of its own record.
    public <T> Mapper<T> lookup(Class<T> component) {
        return (Mapper<T>) parts.mappers.newMapper(component, null);
    }

    /**
     * Spawns entities of one {@link Bundle}, one at a time, through code that is made for it. That is faster than {@link #spawn}, and
     * lets the JIT remove the records. Making it is not fast, so keep it. For many equal entities, {@link #spawnBatch} is faster still.
     *
     * <pre>{@code
     * Spawner<Shot> shots = world.spawner(Shot.class);
     * shots.spawn(new Shot(new Position(0, 0), new Velocity(1, 0)));
     * }</pre>
     */
    public <B> Spawner<B> spawner(Class<B> bundle) {
        return Recipes.spawner(bundle, parts.births::nursery, value -> spawn(new Object[] {value}));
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
        return new Query(
                queries,
                Terms.NONE.andWith(state.store.columns().ofAll(components)),
                false,
                List.of(),
                QueryScope.WHOLE_WORLD);
    }

    /** The entity with this {@link Name}; of several, the one with the lowest index. */
    public Optional<Entity> named(String entityName) {
        long[] holders = parts.loops.holdersOf(new Name(entityName));
        return holders.length == 0 ? Optional.empty() : Optional.of(Entity.fromBits(holders[0]));
    }

    /** Lends {@link Commands} to the action and applies them when it returns. They are dropped if it throws. */
    public void defer(Consumer<Commands> action) {
        parts.locks.requireUnlocked("begin world.defer");
        CommandQueue queue = parts.deferral.newQueue();
        parts.deferral.open(queue);
        boolean completed = false;
        try {
            action.accept(commandsFor(queue));
            completed = true;
        } finally {
            parts.deferral.close(queue, completed);
        }
    }

    /** Adds or replaces a {@link Resource}. */
    public void setResource(Object resource) {
        state.resources.of(ResourceCell.typeOf(resource)).set(resource);
    }

    /** A resource. Throws {@link NoSuchElementException} if it has not been set. */
    public <T> T resource(Class<T> type) {
        return type.cast(state.resource(type).get());
    }

    /** A resource, or empty if it has not been set. */
    public <T> Optional<T> findResource(Class<T> type) {
        return state.resource(type).find().map(type::cast);
    }

    /** Removes a resource. Returns false if there was none. */
    public boolean removeResource(Class<?> type) {
        return state.resource(type).clear();
    }

    /** Makes an entity the last child of another. Throws, and changes nothing, if that would make a cycle. */
    public void setParent(Entity child, Entity parent) {
        parts.family.setParent(child.bits(), parent.bits(), Family.LAST);
    }

    /** Makes an entity a child of another, at a position among the children that counts from 0. */
    public void setParent(Entity child, Entity parent, int position) {
        if (position < 0) {
            throw new IndexOutOfBoundsException("Cannot put a child at position " + position + ".");
        }
        parts.family.setParent(child.bits(), parent.bits(), position);
    }

    /** Makes an entity a root. */
    public void removeParent(Entity child) {
        parts.family.removeParent(child.bits());
    }

    /** A live entity's parent, or empty for a root. */
    public Optional<Entity> parent(Entity child) {
        return relations.parent(child);
    }

    /** An unmodifiable copy of a live entity's children, in order. */
    public List<Entity> children(Entity parent) {
        return relations.children(parent);
    }

    /** An unmodifiable copy of all below a live entity, depth first, each before its children. */
    public List<Entity> descendants(Entity root) {
        return relations.descendants(root);
    }

    /** The entities whose {@link Relation} component refers to the target, in order of index. */
    public List<Entity> referrers(Entity target, Class<?> relation) {
        return relations.referrers(target, relation);
    }

    /** Sends an {@link Event}. */
    public void send(Object event) {
        sendAs(requireNonNull(event, "An event cannot be null.").getClass(), event);
    }

    private <T> void sendAs(Class<T> type, Object event) {
        new EventSink<>(state, type).send(type.cast(event));
    }

    /** A reader of the events sent from now on, for drawing, sound and the like. It leaves the state and the hash alone. */
    public <T> EventReader<T> reader(Class<T> event) {
        return EventReader.of(state, event, null);
    }

    /** A reader of a tracked component's removals from now on. It leaves the state and the hash alone. */
    public <T> Removed<T> removed(Class<T> component) {
        return new Removed<>(state.store.columns().tracked(component), null);
    }

    /** Drops all that the world remembers of a system, and the events that it keeps for it. Call it for one that is gone. */
    public void forget(SystemDef system) {
        state.forgetSystem(switches.nameOf(system.task()));
    }

    /** A point in time for {@link Query#changedSince}; the mark 0 lies before everything. A restore makes later marks meaningless. */
    public long changeMark() {
        return state.changeClock++;
    }

    /** Where to register callbacks for added, changed and removed components. */
    public Hooks hooks() {
        return hooks;
    }

    /** Lets a system run in this world, or stops it. The flag is kept under the system's name. */
    public void setEnabled(SystemDef system, boolean enabled) {
        switches.setEnabled(system.task(), enabled);
    }

    /** Whether a system may run in this world. */
    public boolean isEnabled(SystemDef system) {
        return switches.isEnabled(system.task());
    }

    /** The current tick and its length. */
    @SuppressWarnings("ReferenceEquality") // A clock is replaced whenever it moves.
    public Time time() {
        Time known = time;
        if (known.clock() != state.clock) {
            known = new Time(state.clock);
            time = known;
        }
        return known;
    }

    /** The world's random generator. Seed it with {@link Rng#reseed}. */
    public Rng random() {
        return random;
    }

    /** Copies the whole state, between ticks. To take many, use a {@link SnapshotRing}, which reuses its arrays. */
    public Snapshot snapshot() {
        Snapshot snapshot = new Snapshot();
        capture(snapshot);
        return snapshot;
    }

    /** Goes back to a snapshot, between ticks. Queries, lookups and hooks stay valid; only restore hooks fire. */
    public void restore(Snapshot snapshot) {
        parts.rewinder.restore(snapshot.state);
    }

    /** A hash of the whole state, the same in every process. It reads every value. */
    public long hash() {
        return StateHash.of(state);
    }

    /** Lists components, fields and tables by name. */
    public Inspector inspect() {
        return new Inspector(state, parts.diagnostics);
    }

    /**
     * The side of the world that saves and the engine use.
     *
     * @deprecated It is for Terrarium's own modules only.
     */
    @Deprecated
    @SuppressWarnings("exports") // They are the modules that the port package is exported to.
    public WorldPort<Snapshot> port() {
        return new Port(state, parts.locks, parts.loops, parts.groups, runners);
    }

    void capture(Snapshot snapshot) {
        parts.rewinder.capture(snapshot.state);
    }

    Runners runners() {
        return runners;
    }

    Commands commandsFor(CommandQueue queue) {
        return new Commands(this, queue);
    }

    @Override
    public String toString() {
        return "World[" + (name.isEmpty() ? "" : name + ", ") + entityCount() + " entities, tick " + time().tick()
                + "]";
    }
}
