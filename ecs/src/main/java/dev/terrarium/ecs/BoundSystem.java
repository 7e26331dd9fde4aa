package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.storage.Match;
import dev.terrarium.ecs.storage.Runs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A system tied to one world. A run is prepared and finished on the calling thread; its pieces may run anywhere. */
final class BoundSystem {
    private final Core core;
    private final SystemDef definition;
    private final Gate gate;
    private final SystemMemory memory;
    private final SystemWrites lookupWrites;
    private final Arguments arguments;
    private final @Nullable Match match;
    private final long nameHash;
    private final Runs runs = new Runs();
    private final CostEstimate cost = new CostEstimate();
    private final Meter meter = new Meter();
    private final List<Piece> spare = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();
    private boolean threaded;
    private @Nullable Profile profile;
    private @Nullable RuntimeException unprepared;

    BoundSystem(Core core, SystemDef definition) {
        this.core = core;
        this.definition = definition;
        this.gate = new Gate(core, definition.placement());
        this.memory = core.state.memoryOf(definition.name());
        this.lookupWrites = new SystemWrites(definition.name());
        this.arguments = new Arguments(core, definition, lookupWrites);
        this.match = definition.spec().perEntity()
                ? arguments.match(definition.spec().filter())
                : null;
        this.nameHash = Hashing.add(0, definition.name());
    }

    SystemDef definition() {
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

    /** Whether finishing the system can change what a later one sees. */
    boolean endsBatch() {
        return definition.access().isExclusive()
                || definition.access().takesCommands()
                || arguments.writesAreListenedTo()
                || unprepared != null;
    }

    void prepare(boolean nowThreaded, @Nullable Profile nowProfiling) {
        threaded = nowThreaded;
        profile = nowProfiling;
        meter.reset(false, profile);
        meter.start();
        pieces.clear();
        runs.clear();
        unprepared = null;
        // A reader of changes closes the current stamp, which its own writes are the last to get.
        lookupWrites.stamp = definition.access().readsChanges() ? core.state.changeClock++ : core.state.changeClock;
        try {
            arguments.refresh();
            if (match != null) {
                match.visit(arguments.changes(definition.spec().filter()), runs);
            }
        } catch (RuntimeException failure) {
            unprepared = failure;
        }
        Commands commands = arguments.commands();
        if (commands != null) {
            commands.setOpen(true);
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
        long randomKey = Hashing.add(Hashing.add(nameHash, core.state.random.seed()), core.state.time.tick());
        for (int i = 0; i < count; i++) {
            if (i == spare.size()) {
                spare.add(new Piece(core, definition, arguments, match == null ? null : runs));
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

    private @Nullable SystemException failure() {
        if (unprepared != null) {
            return wrap(unprepared);
        }
        for (int i = 0; i < pieces.size(); i++) {
            SystemException failure = pieces.get(i).failure();
            if (failure != null) {
                return failure;
            }
        }
        return null;
    }

    /** Hands on the events and changes of the run, applies its commands, and adds whatever failed to {@code failures}. */
    void finish(Failures failures) {
        meter.start();
        core.diagnostics.setActingSystem(definition.name());
        // After a failure the serial run would not have got this far, so what can still be taken back is.
        boolean reached = failures.isEmpty();
        SystemException failure = failure();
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
        lookupWrites.report(core.reactions);
        try {
            core.reactions.settle();
        } catch (RuntimeException | Error thrown) {
            failures.add(wrap(thrown));
        }
        closeCommands(completed, failures);
        core.diagnostics.setActingSystem(null);
        meter.stop();
        recordCost();
    }

    private void closeCommands(boolean apply, Failures failures) {
        Commands commands = arguments.commands();
        try {
            if (commands != null) {
                commands.close(apply);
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

    private SystemException wrap(Throwable cause) {
        return new SystemException(
                definition.name(), core.diagnostics.entityBehind(cause), core.state.time.tick(), cause);
    }
}
