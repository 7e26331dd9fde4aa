package dev.terrarium.ecs.schedule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts systems in the order that they run: by stage, then before and after, then priority, then as added. */
public final class Ordering {
    private final List<Task> systems;
    private final List<List<Integer>> followers = new ArrayList<>();
    private final List<List<Integer>> leaders = new ArrayList<>();

    private Ordering(List<Task> systems) {
        this.systems = systems;
        Map<String, Integer> positions = new HashMap<>();
        for (Task system : systems) {
            positions.put(system.name(), positions.size());
            followers.add(new ArrayList<>());
            leaders.add(new ArrayList<>());
        }
        for (int i = 0; i < systems.size(); i++) {
            for (Reference other : systems.get(i).placement().before) {
                constrain(i, positions.getOrDefault(other.name(), -1));
            }
            for (Reference other : systems.get(i).placement().after) {
                constrain(positions.getOrDefault(other.name(), -1), i);
            }
        }
    }

    /** The positions of the systems, in the order that they run. */
    public static List<Integer> sort(List<Task> systems) {
        List<Integer> positions = new Ordering(systems).sorted();
        List<Task> order = positions.stream().map(systems::get).toList();
        for (int i = 0; i < order.size(); i++) {
            for (Map.Entry<Reference, Class<?>> reliance : order.get(i).placement().reliances) {
                requireUndisturbed(
                        order.subList(0, i), order.get(i), reliance.getKey().name(), reliance.getValue());
            }
        }
        return positions;
    }

    private static void requireUndisturbed(List<Task> before, Task system, String earlier, Class<?> component) {
        before.stream()
                .dropWhile(each -> !each.name().equals(earlier))
                .skip(1)
                .filter(each -> each.access().writes(component))
                .findFirst()
                .ifPresent(writer -> {
                    throw new IllegalArgumentException(
                            writer + " writes " + component.getSimpleName() + " between " + earlier + " and " + system
                                    + ", which relies on what the first has found. Put it before the one or after the other.");
                });
    }

    private void constrain(int leader, int follower) {
        if (leader < 0 || follower < 0) {
            return;
        }
        Placement first = systems.get(leader).placement();
        Placement second = systems.get(follower).placement();
        if (first.phase() > second.phase()) {
            throw new IllegalArgumentException(
                    first.name + " cannot run before " + second.name + ": it is in " + first.phaseName()
                            + ", which comes after " + second.phaseName() + ". Move one of them with in(Stage).");
        }
        followers.get(leader).add(follower);
        leaders.get(follower).add(leader);
    }

    private List<Integer> sorted() {
        Queue<Integer> ready = new PriorityQueue<>(
                Comparator.<Integer>comparingInt(i -> systems.get(i).placement().phase())
                        .thenComparingInt(i -> systems.get(i).placement().priority)
                        .thenComparingInt(i -> i));
        int[] waitingFor = new int[systems.size()];
        for (int i = 0; i < waitingFor.length; i++) {
            waitingFor[i] = leaders.get(i).size();
            if (waitingFor[i] == 0) {
                ready.add(i);
            }
        }
        List<Integer> order = new ArrayList<>();
        while (!ready.isEmpty()) {
            int next = ready.remove();
            order.add(next);
            for (int follower : followers.get(next)) {
                if (--waitingFor[follower] == 0) {
                    ready.add(follower);
                }
            }
        }
        if (order.size() < systems.size()) {
            throw new IllegalArgumentException("These systems form a cycle, each declared to run before the next: "
                    + cycle(waitingFor) + ". Drop one of the before or after calls.");
        }
        return order;
    }

    // Each system that is still waiting has a leader that is too, so following leaders has to come round.
    private String cycle(int[] waitingFor) {
        List<Integer> path = new ArrayList<>();
        int at = IntStream.range(0, waitingFor.length)
                .filter(i -> waitingFor[i] > 0)
                .findFirst()
                .orElseThrow();
        while (!path.contains(at)) {
            path.add(0, at);
            at = leaders.get(at).stream()
                    .filter(i -> waitingFor[i] > 0)
                    .findFirst()
                    .orElseThrow();
        }
        List<Integer> loop = new ArrayList<>(path.subList(0, path.indexOf(at) + 1));
        loop.add(0, at);
        return loop.stream().map(i -> systems.get(i).name()).collect(Collectors.joining(" -> "));
    }
}
