package dev.terrarium.ecs.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A schedule's systems in order, and which may share a batch.
 *
 * <p>A batch is a run of consecutive systems of which no two conflict. Systems are never reordered to make a larger
 * one, and whatever a system defers is applied after its batch, in order. That is why threads change nothing.
 */
public final class Plan {
    private final List<Task> systems;
    private final int[] lastObstacle;

    /** The states in which time stands still. */
    final List<Enum<?>> pauses;

    public Plan(List<Task> ordered, List<Enum<?>> pauses) {
        this.pauses = pauses;
        this.systems = ordered;
        this.lastObstacle = new int[ordered.size()];
        for (int i = 0; i < lastObstacle.length; i++) {
            int earlier = i - 1;
            // Nothing before the previous system's obstacle can share a batch with it, or so with this one.
            int floor = i == 0 ? -1 : lastObstacle[i - 1];
            while (earlier > floor
                    && obstacle(ordered.get(earlier), ordered.get(i)).isEmpty()) {
                earlier--;
            }
            lastObstacle[i] = earlier;
        }
    }

    public List<Task> systems() {
        return systems;
    }

    /** Whether a system may join a batch that began with the system at {@code batchStart}. */
    boolean canJoin(int system, int batchStart) {
        return lastObstacle[system] < batchStart;
    }

    public static Optional<String> obstacle(Task first, Task second) {
        return Access.conflict(first, second).or(() -> {
            if (first.placement().phase() != second.placement().phase()) {
                return Optional.of(first + " is in " + first.placement().phaseName() + " and " + second + " in "
                        + second.placement().phaseName());
            }
            if (second.placement().runsOnce()) {
                return Optional.of("start-up, exit and enter systems run one at a time");
            }
            return second.placement().conditions.isEmpty()
                    ? Optional.empty()
                    : Optional.of(second + " has a condition, which is tested once " + first + " has ended");
        });
    }

    public String describe() {
        StringBuilder text = new StringBuilder();
        int batch = 0;
        int batchStart = 0;
        for (int i = 0; i < systems.size(); i++) {
            Task system = systems.get(i);
            List<String> notes = notes(system);
            if (i == 0
                    || system.placement().phase()
                            != systems.get(i - 1).placement().phase()) {
                text.append(system.placement().phaseName()).append('\n');
                batch++;
                batchStart = i;
            } else if (!canJoin(i, batchStart)) {
                obstacle(systems.get(lastObstacle[i]), system).ifPresent(reason -> notes.add("waits: " + reason));
                batch++;
                batchStart = i;
            }
            text.append("  ").append(batch).append(". ").append(system.name());
            text.append(notes.isEmpty() ? "" : " (" + String.join("; ", notes) + ")")
                    .append('\n');
        }
        return text.toString();
    }

    private static List<String> notes(Task system) {
        Placement placement = system.placement();
        List<String> notes = new ArrayList<>();
        if (placement.priority != 0) {
            notes.add("priority " + placement.priority);
        }
        if (placement.state != null) {
            notes.add("state " + placement.state.name());
        }
        if (placement.period > 1) {
            notes.add("every " + placement.period + " ticks");
        }
        if (!placement.conditions.isEmpty()) {
            notes.add("conditional");
        }
        if (system.isPinned()) {
            notes.add("on the calling thread");
        } else if (system.spec().perEntity()) {
            system.access().obstacleToSplitting().ifPresent(reason -> notes.add("never split: " + reason));
        }
        return notes;
    }
}
