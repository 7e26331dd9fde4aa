package dev.terrarium.ecs.schedule;

import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.command.Failures;
import dev.terrarium.ecs.reaction.SystemWrites;
import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.state.SystemMemory;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Match;
import dev.terrarium.ecs.storage.Runs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A system tied to one world. A run is prepared and finished on the calling thread; its pieces may run anywhere. */
final class BoundSystem {
    private final Site site;
    private final WorldState state;
    private final Task definition;
    private final Gate gate;
    private final SystemMemory memory;
    private final SystemWrites lookupWrites;
    private final Arguments arguments;
    private final @Nullable Match match;
    private final long nameHash;
    private final boolean takesRowLists;
    private final Runs runs = new Runs();
    private final CostEstimate cost = new CostEstimate();
    private final Meter meter = new Meter();
    private final List<Piece> spare = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();
    private boolean threaded;
    private @Nullable Ledger profile;
    private @Nullable RuntimeException unprepared;

    BoundSystem(Site site, Task definition) {
        this.site = site;
        this.state = site.state();
        this.definition = definition;
        this.gate = new Gate(state, site.front(), definition.placement());
        this.memory = state.memoryOf(definition.name());
        this.lookupWrites = new SystemWrites(definition.name());
        this.arguments = new Arguments(site, definition, lookupWrites);
        this.match = definition.spec().perEntity()
                ? arguments.match(definition.spec().filter())
                : null;
        this.takesRowLists = definition.takesRowLists();
        this.nameHash = Hashing.add(0, definition.name());
    }

    Task definition() {
        return definition;
    }

    Gate gate() {
        return gate;
    }

    /** Makes the world keep events for the system. A start-up system that has run will never read again. */
    void registerReaders() {
        if (gate.isStartUp() && memory.started) {
            arguments.forgetReaders();
        } else {
            arguments.registerReaders();
        }
    }

    /** Whether the world's structure has to stand still while the system runs. */
    boolean iterates() {
        return match != null || !definition.access().isExclusive();
    }

    /** Another system may be holding the index that this one is about to change. */
    boolean beginsBatch() {
        return arguments.writesAreIndexed();
    }

    /** Whether finishing the system can change what a later one sees. */
    boolean endsBatch() {
        return definition.access().isExclusive()
                || definition.access().takesCommands()
                || arguments.writesAreListenedTo()
                || unprepared != null;
    }

    void prepare(boolean nowThreaded, @Nullable Ledger nowProfiling) {
        threaded = nowThreaded;
        profile = nowProfiling;
        meter.reset(false, profile);
        meter.start();
        pieces.clear();
        runs.clear();
        unprepared = null;
        // A reader of changes closes the current stamp, which its own writes are the last to get.
        lookupWrites.stamp = definition.access().readsChanges() ? state.changeClock++ : state.changeClock;
        try {
            arguments.refresh();
            if (match != null) {
                arguments.bindTo(match.tables());
                match.collect(
                        arguments.changes(definition.spec().filter()),
                        runs,
                        takesRowLists && !arguments.writesAreWatched());
            }
        } catch (RuntimeException failure) {
            unprepared = failure;
        }
        CommandQueue commands = arguments.commands();
        if (commands != null) {
            site.deferral().open(commands);
        }
        meter.stop();
    }

    private int rows() {
        return match == null ? 1 : runs.rowCount();
    }

    long estimatedNanos() {
        return cost.nanosFor(rows());
    }

    /** Divides the prepared run into at least one piece, and at most {@code wanted}. */
    List<Piece> split(int wanted) {
        int rows = unprepared == null ? rows() : 0;
        int count = Math.max(1, Math.min(wanted, rows));
        long randomKey = Hashing.add(Hashing.add(nameHash, state.random.seed()), state.tick());
        for (int i = 0; i < count; i++) {
            if (i == spare.size()) {
                spare.add(new Piece(site, definition, arguments, match == null ? null : runs));
            }
            Piece piece = spare.get(i);
            piece.assign(
                    (int) ((long) rows * i / count),
                    (int) ((long) rows * (i + 1) / count),
                    i > 0,
                    lookupWrites.stamp,
                    randomKey);
            piece.meter().reset(threaded, profile);
            pieces.add(piece);
        }
        return pieces;
    }

    boolean hasFailed() {
        return failure() != null;
    }

    private @Nullable RuntimeException failure() {
        if (unprepared != null) {
            return wrap(unprepared);
        }
        for (int i = 0; i < pieces.size(); i++) {
            RuntimeException failure = pieces.get(i).failure();
            if (failure != null) {
                return failure;
            }
        }
        return null;
    }

    /** Hands on the events and changes of the run, applies its commands, and adds whatever failed to {@code failures}. */
    void finish(Failures failures) {
        meter.start();
        site.diagnostics().setActingSystem(definition.name());
        // After a failure the serial run would not have got this far, so what can still be taken back is.
        boolean reached = failures.isEmpty();
        RuntimeException failure = failure();
        boolean completed = reached && failure == null;
        if (failure != null) {
            failures.add(failure);
        }
        if (completed && definition.access().readsChanges()) {
            memory.changesRead = lookupWrites.stamp;
        }
        for (int i = 0; i < pieces.size(); i++) {
            pieces.get(i).handOn(reached);
            reached &= pieces.get(i).failure() == null;
        }
        lookupWrites.report(site.reactions());
        try {
            site.reactions().settle();
        } catch (RuntimeException | Error thrown) {
            failures.add(wrap(thrown));
        }
        closeCommands(completed, failures);
        site.diagnostics().setActingSystem(null);
        meter.stop();
        recordCost();
    }

    private void closeCommands(boolean apply, Failures failures) {
        CommandQueue commands = arguments.commands();
        try {
            if (commands != null) {
                site.deferral().close(commands, apply);
            }
        } catch (RuntimeException | Error thrown) {
            failures.add(wrap(thrown));
        }
    }

    private void recordCost() {
        long nanos = 0;
        long bytes = 0;
        for (int i = 0; i < pieces.size(); i++) {
            nanos += pieces.get(i).meter().nanos();
            bytes += pieces.get(i).meter().bytes();
        }
        if (threaded) {
            cost.record(nanos, rows());
        }
        if (profile != null) {
            profile.add(definition.name(), match == null ? 0 : rows(), nanos + meter.nanos(), bytes + meter.bytes());
        }
    }

    private RuntimeException wrap(Throwable cause) {
        return site.front().failure(definition.name(), site.diagnostics().entityBehind(cause), cause);
    }

    boolean dropEventsOfOtherStates() {
        return gate().dependsOnStateAlone() && arguments.skipOldEvents();
    }
}
