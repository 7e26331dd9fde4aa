package dev.terrarium.ecs.schedule;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.change.Editor;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs plans on one world. A plan's systems stay tied to the world for as long as a schedule has that plan. */
public final class Runners {
    private final Site site;
    private final Editor editor;
    private final Switches switches;
    private final Map<Plan, TickRunner> runners = new WeakHashMap<>();
    private @Nullable Consumer<String> observer;
    private @Nullable TickRunner latest;

    public Runners(Site site, Editor editor, Switches switches) {
        this.switches = switches;
        this.site = site;
        this.editor = editor;
    }

    public void tick(Plan plan, double step, @Nullable Workers workers, @Nullable Ledger ledger) {
        runnerFor(plan).tick(plan, step, workers, ledger);
        editor.removeExpired();
    }

    public boolean isPaused(List<Enum<?>> pauses) {
        return site.state().isInAny(pauses);
    }

    /** For a system that runs alone: drops the events that came while it was out of its state, and returns whether there were any. */
    public boolean dropEventsOfOtherStates() {
        return running().dropEventsOfOtherStates();
    }

    /** For a system that runs alone: whether the world has left the state that it is tied to. */
    public boolean hasLeftItsState() {
        return running().gate().hasLeftItsState();
    }

    private BoundSystem running() {
        return requireNonNull(latest).running();
    }

    /** Runs the systems while time stands still. */
    public void pass(Plan plan, @Nullable Workers workers, @Nullable Ledger ledger) {
        runnerFor(plan).pass(plan, workers, ledger);
    }

    /** Runs the action with systems on one thread, and gives the observer the name of each that has finished. */
    public void observing(Consumer<String> newObserver, Runnable action) {
        observer = newObserver;
        try {
            action.run();
        } finally {
            observer = null;
        }
    }

    private TickRunner runnerFor(Plan plan) {
        if (site.locks().isTicking() || site.locks().isLocked()) {
            throw new IllegalStateException(
                    "Cannot run a schedule on a world from inside one of its systems, hooks or iterations. Run it between ticks.");
        }
        TickRunner runner = runners.get(plan);
        if (runner == null || site.state().tick() == 0) {
            switches.meet(plan.systems());
        }
        if (runner == null) {
            runner = new TickRunner(site, plan.systems());
            runners.put(plan, runner);
        }
        runner.observe(observer);
        latest = runner;
        return runner;
    }
}
