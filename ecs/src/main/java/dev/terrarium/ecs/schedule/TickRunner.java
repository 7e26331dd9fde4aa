package dev.terrarium.ecs.schedule;

import dev.terrarium.ecs.command.Failures;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.state.WorldState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a plan's systems on one world. With one thread each system is a batch of its own, so both cases take one path:
 * prepare in order, run anywhere, finish in order.
 */
final class TickRunner {
    /** Below this, waking another thread costs more than it saves. */
    private static final long SMALL_BATCH_NANOS = 200_000;

    private static final long SMALLEST_PIECE_NANOS = 50_000;
    /** Spare pieces let a quick thread make up for a slow one. */
    private static final int PIECES_PER_THREAD = 16;

    private final WorldState state;
    private final Locks locks;
    private final Diagnostics diagnostics;
    private @Nullable Consumer<String> observer;
    private final List<BoundSystem> systems = new ArrayList<>();
    private final List<BoundSystem> batch = new ArrayList<>();
    private final List<Piece> pinned = new ArrayList<>();
    private final List<Piece> shared = new ArrayList<>();
    private final Failures failures = new Failures();

    // It is kept under its plan as a weak key, so it must not hold on to that.
    TickRunner(Site site, List<Task> definitions) {
        this.state = site.state();
        this.locks = site.locks();
        this.diagnostics = site.diagnostics();
        definitions.forEach(definition -> systems.add(new BoundSystem(site, definition)));
    }

    void observe(@Nullable Consumer<String> nowObserving) {
        observer = nowObserving;
    }

    void tick(Plan plan, double step, @Nullable Workers workers, @Nullable Ledger profile) {
        // Readers are made known before the tick begins, which is when events that nobody wants are dropped.
        systems.forEach(BoundSystem::registerReaders);
        // The first tick always counts, since a world at tick 0 has yet to begin.
        if (state.isInAny(plan.pauses) && state.tick() > 0) {
            state.beginPausedTick();
        } else {
            state.beginTick(step);
        }
        runSystems(plan, workers, profile);
    }

    /** The system that has the world to itself just now. */
    BoundSystem running() {
        return batch.get(0);
    }

    void pass(Plan plan, @Nullable Workers workers, @Nullable Ledger profile) {
        systems.forEach(BoundSystem::registerReaders);
        runSystems(plan, workers, profile);
    }

    private void runSystems(Plan plan, @Nullable Workers offered, @Nullable Ledger profile) {
        Workers workers = observer == null ? offered : null;
        locks.setTicking(true);
        try {
            int startUps = 0;
            while (startUps < systems.size() && systems.get(startUps).gate().isStartUp()) {
                startUps++;
            }
            runRange(plan, 0, startUps, workers, profile);
            boolean paused = state.isInAny(plan.pauses);
            for (int i = startUps; i < systems.size(); i++) {
                systems.get(i).gate().readState(paused, plan.pauses);
            }
            runRange(plan, startUps, systems.size(), workers, profile);
        } finally {
            locks.setTicking(false);
        }
    }

    private void runRange(Plan plan, int from, int to, @Nullable Workers workers, @Nullable Ledger profile) {
        int batchStart = from;
        for (int i = from; i < to; i++) {
            BoundSystem system = systems.get(i);
            if (!plan.canJoin(i, batchStart) || (workers != null && system.beginsBatch())) {
                runBatch(workers);
            }
            if (system.gate().opens()) {
                batchStart = batch.isEmpty() ? i : batchStart;
                batch.add(system);
                system.prepare(workers != null, profile);
                if (workers == null || system.endsBatch()) {
                    runBatch(workers);
                }
            }
        }
        runBatch(workers);
    }

    private void runBatch(@Nullable Workers workers) {
        if (batch.isEmpty()) {
            return;
        }
        boolean iterates = batch.get(0).iterates();
        if (iterates) {
            locks.countIterationsAlone(1);
        }
        try {
            if (workers == null || estimatedNanos() < SMALL_BATCH_NANOS) {
                runHere();
            } else {
                runSpread(workers);
            }
        } finally {
            if (iterates) {
                locks.countIterationsAlone(-1);
            }
            for (int i = 0; i < batch.size(); i++) {
                batch.get(i).finish(failures);
                if (observer != null && failures.isEmpty()) {
                    observer.accept(batch.get(i).definition().name());
                }
            }
            batch.clear();
        }
        failures.throwFirst();
    }

    private long estimatedNanos() {
        long nanos = 0;
        for (int i = 0; i < batch.size(); i++) {
            nanos += batch.get(i).estimatedNanos();
        }
        return nanos;
    }

    private void runHere() {
        for (int i = 0; i < batch.size(); i++) {
            BoundSystem system = batch.get(i);
            diagnostics.setActingSystem(system.definition().name());
            system.split(1).get(0).run();
            if (system.hasFailed()) {
                return;
            }
        }
    }

    private void runSpread(Workers workers) {
        diagnostics.setActingSystem(
                batch.size() == 1 ? batch.get(0).definition().name() : null);
        pinned.clear();
        shared.clear();
        // Whole systems go first, so that the pieces of split ones fill in around them.
        for (BoundSystem system : batch) {
            if (!system.definition().isSplittable()) {
                (system.definition().isPinned() ? pinned : shared).addAll(system.split(1));
            }
        }
        for (BoundSystem system : batch) {
            if (system.definition().isSplittable()) {
                long worthwhile = system.estimatedNanos() / SMALLEST_PIECE_NANOS;
                shared.addAll(system.split((int) Math.min(worthwhile, (long) workers.count() * PIECES_PER_THREAD)));
            }
        }
        workers.runAll(pinned, shared);
    }
}
