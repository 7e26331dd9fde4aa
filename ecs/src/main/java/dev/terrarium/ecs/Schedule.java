package dev.terrarium.ecs;

import dev.terrarium.ecs.schedule.Ledger;
import dev.terrarium.ecs.schedule.Ordering;
import dev.terrarium.ecs.schedule.Plan;
import dev.terrarium.ecs.schedule.ThreadWorkers;
import dev.terrarium.ecs.schedule.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Systems in order. Each run is one tick of a world. A schedule holds none of a world's state, so one schedule can run
 * many worlds, and a restored world goes on under a new schedule as under the old.
 *
 * <p>Systems run by {@link Stage}, then by before, after and priority, then in the order added. Changes made during a
 * run take effect with the next.
 */
public final class Schedule {
    private static final double DEFAULT_STEP = 1.0 / 60;
    private static final int MOST_THREADS = 1024;

    private List<SystemDef> added = List.of();
    private List<SystemDef> ordered = List.of();

    private @Nullable Plan plan;
    private @Nullable Workers workers;
    private @Nullable Ledger ledger;

    /** An empty schedule that runs on the calling thread. */
    public Schedule() {}

    /** Adds a system. Throws, and changes nothing, if its name is taken or no order can satisfy it. */
    public Schedule add(SystemDef system) {
        requireFree(system);
        return edit(systems -> systems.add(system));
    }

    /** Puts a system where another was in the order added. It runs as its own definition says. */
    public Schedule replace(SystemDef old, SystemDef replacement) {
        int position = positionOf(old);
        if (!old.name().equals(replacement.name())) {
            requireFree(replacement);
        }
        return edit(systems -> systems.set(position, replacement));
    }

    /** Removes a system. A world remembers it, and keeps events for it, until {@link World#forget}. */
    public Schedule remove(SystemDef system) {
        int position = positionOf(system);
        return edit(systems -> systems.remove(position));
    }

    /** Its systems, in the order that they run. */
    public List<SystemDef> systems() {
        return List.copyOf(ordered);
    }

    /** Whether it has a system of that name. */
    public boolean contains(SystemDef system) {
        return added.stream().anyMatch(each -> each.name().equals(system.name()));
    }

    /**
     * Uses up to this many threads, the calling one included. The result is the same for any number. The others are
     * daemons that end when idle, so there is nothing to close.
     */
    public Schedule threads(int count) {
        if (count < 1 || count > MOST_THREADS) {
            throw new IllegalArgumentException(
                    "A schedule runs on 1 to " + MOST_THREADS + " threads, not " + count + ".");
        }
        workers = count == 1 ? null : new ThreadWorkers(count);
        return this;
    }

    /** Adds each system's time and allocation to the profile from now on. */
    public Schedule profile(Profile target) {
        ledger = target.ledger();
        return this;
    }

    /** Runs one tick of a sixtieth of a second. */
    public void run(World world) {
        run(world, DEFAULT_STEP);
    }

    /**
     * Runs one tick of the given length.
     *
     * @throws SystemException if a system throws. The rest of the tick is skipped, and the world stays usable.
     */
    public void run(World world, double seconds) {
        if (!(seconds >= 0) || Double.isInfinite(seconds)) {
            throw new IllegalArgumentException("A tick lasts a finite time of 0 seconds or more, not " + seconds + ".");
        }
        world.runners().tick(currentPlan(), seconds, workers, ledger);
    }

    /** Runs the systems without a tick passing: time stands still, and nothing expires. It suits a schedule that draws. */
    public void runBetweenTicks(World world) {
        world.runners().pass(currentPlan(), workers, ledger);
    }

    /** The systems by stage, numbered by the batch that can run together, with the reason for each wait. */
    public String plan() {
        return currentPlan().describe();
    }

    /** Why two of its systems cannot run at the same time; empty if they can. */
    public Optional<String> conflict(SystemDef one, SystemDef other) {
        int first = ordered.indexOf(added.get(positionOf(one)));
        int second = ordered.indexOf(added.get(positionOf(other)));
        return Plan.obstacle(
                ordered.get(Math.min(first, second)).task(),
                ordered.get(Math.max(first, second)).task());
    }

    private Plan currentPlan() {
        if (plan == null) {
            plan = new Plan(ordered.stream().map(SystemDef::task).toList());
        }
        return plan;
    }

    private Schedule edit(Consumer<List<SystemDef>> change) {
        List<SystemDef> edited = new ArrayList<>(added);
        change.accept(edited);
        ordered = Ordering.sort(edited.stream().map(SystemDef::task).toList()).stream()
                .map(edited::get)
                .toList();

        added = edited;
        plan = null;
        return this;
    }

    private void requireFree(SystemDef system) {
        if (contains(system)) {
            throw new IllegalArgumentException("The schedule already has a system named " + system
                    + ". To add it again, give it another name with named(...).");
        }
    }

    private int positionOf(SystemDef system) {
        for (int i = 0; i < added.size(); i++) {
            if (added.get(i).name().equals(system.name())) {
                return i;
            }
        }
        throw new IllegalArgumentException("The schedule has no system named " + system + ". It has " + added + ".");
    }
}
