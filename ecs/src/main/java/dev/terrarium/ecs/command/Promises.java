package dev.terrarium.ecs.command;

import dev.terrarium.ecs.storage.EntityIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What waiting commands have promised: which entities are to be despawned, and what is to follow a spawn. */
public final class Promises {
    // It holds, by index, the generation that the promise is about. It lapses by itself when the entity dies.

    private int[] doomed = new int[0];
    private final Map<Long, List<Runnable>> awaitingSpawn = new HashMap<>();

    public boolean isAnySpawnAwaited() {
        return !awaitingSpawn.isEmpty();
    }

    public void whenSpawned(long reservedEntity, Runnable action) {
        awaitingSpawn.computeIfAbsent(reservedEntity, key -> new ArrayList<>()).add(action);
    }

    /** Ends a reservation, and returns what was waiting for its entity. */
    public List<Runnable> endReservation(long entity) {

        List<Runnable> waiting = awaitingSpawn.isEmpty() ? null : awaitingSpawn.remove(entity);
        return waiting == null ? List.of() : waiting;
    }

    void setDoomed(long entity, boolean promised) {
        doomed = marked(doomed, entity, promised);
    }

    boolean isDoomed(long entity) {
        return isMarked(doomed, entity);
    }

    public void clear() {
        Arrays.fill(doomed, 0);
    }

    private static int[] marked(int[] marks, long entity, boolean promised) {
        int index = EntityIndex.indexOf(entity);
        int[] result = index < marks.length ? marks : Arrays.copyOf(marks, Math.max(index + 1, marks.length * 2));
        result[index] = promised ? EntityIndex.generationOf(entity) : 0;
        return result;
    }

    private static boolean isMarked(int[] marks, long entity) {
        int index = EntityIndex.indexOf(entity);
        return index >= 0
                && index < marks.length
                && marks[index] != 0
                && marks[index] == EntityIndex.generationOf(entity);
    }
}
