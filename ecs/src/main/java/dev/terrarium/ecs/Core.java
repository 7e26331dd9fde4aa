package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Match;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The parts of a world, wired together. {@link World} is the public front of this. */
final class Core {
    private static final int RECENT = 512;

    /** A cache that is quicker than a ClassValue. Threads may race on it, since an entry is checked when it is read. */
    private final @Nullable Column[] recent = new Column[RECENT];

    final World world;
    final WorldState state = new WorldState();
    final Store store = state.store;
    final EntityIndex index = store.index();
    final Diagnostics diagnostics = new Diagnostics(state);
    final Promises promises = new Promises();
    final Hooks hooks = new Hooks(store.columns());
    final Reactions reactions = new Reactions(this);
    final RelationIndex relations = new RelationIndex(this);
    final Expiry expiry = new Expiry(this);
    final Editor editor = new Editor(this);
    final Family family = new Family(this);
    final Births births = new Births(this);
    final GroupSpawner groups = new GroupSpawner(this);
    final Despawner despawner = new Despawner(this);
    final NameIndex names = new NameIndex(this);
    /** Each plan's systems, tied to this world for as long as a schedule has that plan. */
    final Map<Plan, TickRunner> runners = new WeakHashMap<>();
    /** Whether a schedule is part-way through a tick. */
    boolean ticking;
    /** Hears of each system that has finished. */
    @Nullable
    Consumer<String> observer;

    private final Map<Terms, Match> enabledMatches = new ConcurrentHashMap<>();
    private final Map<Terms, Match> allMatches = new ConcurrentHashMap<>();
    // Systems on other threads run nested queries, so it is changed under a lock. It is read without one: it is above 0
    // from
    // before they start until after they end, and a volatile read would slow every structural change.
    private int iterations;

    Core(World world) {
        this.world = world;
    }

    Column column(RecordType<?> type) {
        return store.columns().of(type);
    }

    Column column(Class<?> component) {
        Column column = knownColumn(component);
        if (column == null) {
            column = column(RecordTypes.of(component, RecordKind.COMPONENT));
            int slot = slotOf(component);
            recent[recent[slot] == null ? slot : slot ^ 1] = column;
        }
        return column;
    }

    /** The column of a component that has been asked for lately; otherwise null. */
    @Nullable
    Column knownColumn(Class<?> component) {
        int slot = slotOf(component);
        Column column = recent[slot];
        if (column == null || column.javaType() != component) {
            column = recent[slot ^ 1];
        }
        return column != null && column.javaType() == component ? column : null;
    }

    private static int slotOf(Class<?> component) {
        return component.hashCode() & (RECENT - 1);
    }

    Column trackedColumn(Class<?> component) {
        Column column = column(component);
        if (!column.isTracked()) {
            throw new IllegalArgumentException(
                    column + " does not track changes. Declare it @Component(tracked = true).");
        }
        return column;
    }

    /** The columns of components and bundles. */
    List<Column> columns(List<Class<?>> types) {
        List<Column> columns = new ArrayList<>();
        for (Class<?> type : types) {
            Bundles.componentsOf(type).forEach(component -> columns.add(column(component)));
        }
        return columns;
    }

    Match match(Terms terms, boolean includingDisabled) {
        Map<Terms, Match> matches = includingDisabled ? allMatches : enabledMatches;
        Match match = matches.get(terms);
        if (match == null) {
            Column disabled = column(Disabled.class);
            match = new Match(
                    store, includingDisabled || terms.asksFor(disabled) ? terms : terms.andWithout(List.of(disabled)));
            matches.put(terms, match);
        }
        return match;
    }

    ResourceCell resource(Class<?> type) {
        return state.resources.of(RecordTypes.of(type, RecordKind.RESOURCE));
    }

    synchronized void beginIteration() {
        iterations++;
    }

    /** Returns whether that was the outermost iteration. */
    synchronized boolean endIteration() {
        return --iterations == 0;
    }

    boolean isLocked() {
        return iterations > 0 || reactions.isInHook();
    }

    /** Whether a structural change is allowed, and no hook's work is waiting for the next. A hook that is running is such work. */
    boolean isQuiet() {
        return iterations == 0 && reactions.isSettled();
    }

    /** Refuses a change that would move rows under an iteration, or under the operation that fired a hook. */
    void requireUnlocked(String operation) {
        if (isLocked()) {
            throw new IllegalStateException(
                    reactions.isInHook()
                            ? "Cannot " + operation + " inside a hook. Use the Commands that the hook is given."
                            : "Cannot " + operation
                                    + " during an iteration. Use Commands, which wait until it ends: take them as a "
                                    + "system's parameter, or put the loop inside world.defer.");
        }
    }

    // Part-way through a tick or an operation, some of the future is in the call stack and not in the state.
    void requireAtRest(String operation) {
        if (ticking || isLocked() || promises.hasOpenBuffers()) {
            throw new IllegalStateException("Cannot " + operation
                    + " inside a system, an iteration, a hook or world.defer. Do it between ticks.");
        }
    }

    void capture(Snapshot snapshot) {
        requireAtRest("take a snapshot");
        snapshot.state.copyFrom(state);
    }

    void restore(Snapshot snapshot) {
        requireAtRest("restore");
        state.copyFrom(snapshot.state);
        promises.clear();
        diagnostics.forgetDeaths();
        relations.rebuild();
        reactions.restored();
    }
}
