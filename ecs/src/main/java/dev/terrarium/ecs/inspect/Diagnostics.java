package dev.terrarium.ecs.inspect;

import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.EntityIndex;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Knows who is acting and who despawned what lately, and words the errors that need it. None of this is state. */
public final class Diagnostics {
    private static final int DEATHS_KEPT = 4096;

    private static final int FAILURES_KEPT = 16;

    private final WorldState state;
    private final Map<Throwable, Long> blamed = new HashMap<>();
    private final long[] dead = new long[DEATHS_KEPT];
    private final long[] deathTicks = new long[DEATHS_KEPT];
    private final @Nullable String[] killers = new String[DEATHS_KEPT];
    private int nextDeath;
    private @Nullable String actingSystem;

    public Diagnostics(WorldState state) {
        this.state = state;
    }

    public void setActingSystem(@Nullable String system) {
        actingSystem = system;
        if (!blamed.isEmpty()) {
            blamed.clear();
        }
    }

    public void recordDeath(long entity) {
        dead[nextDeath] = entity;
        deathTicks[nextDeath] = state.tick();
        // Storing a reference costs a collector's barrier, and the killer is seldom a new one.
        if (!Objects.equals(killers[nextDeath], actingSystem)) {
            killers[nextDeath] = actingSystem;
        }
        nextDeath = (nextDeath + 1) & (DEATHS_KEPT - 1);
    }

    public void recordDeaths(long[] entities, int count) {
        for (int i = Math.max(0, count - DEATHS_KEPT); i < count; i++) {
            recordDeath(entities[i]);
        }
    }

    /** Notes the entity that a hook or a command was about when it threw. */
    public void blame(Throwable failure, long entity) {
        if (blamed.size() < FAILURES_KEPT) {
            blamed.putIfAbsent(failure, entity);
        }
    }

    /** The entity noted for a failure, or zero. It forgets them all. */
    public long entityBehind(Throwable failure) {
        long entity = blamed.getOrDefault(failure, 0L);
        blamed.clear();
        return entity;
    }

    public void forgetDeaths() {
        Arrays.fill(dead, 0);
    }

    /** The error for a component that is not there, because the entity is dead or lacks it. */
    public RuntimeException missing(@Nullable String system, String verb, Object component, long entity) {
        String attempt = attempt(system, verb + " " + component + " of", entity);
        if (!state.store.index().isAlive(entity)) {
            return new NoSuchElementException(attempt + fate(entity) + " Check isAlive first, or use find.");
        }
        return new NoSuchElementException(
                attempt + "it has only " + state.store.columnsOf(entity) + ". Check has first, or use find.");
    }

    /** The error for an action, such as "set Health on", whose entity is dead. */
    public RuntimeException dead(String action, long entity) {
        return new NoSuchElementException(attempt(null, action, entity) + fate(entity) + " Check isAlive first.");
    }

    private String attempt(@Nullable String system, String action, long entity) {
        String who = system != null ? system : actingSystem;
        return (who == null ? "Cannot " : who + " cannot ") + action + " " + EntityIndex.describe(entity) + " at tick "
                + state.tick() + ": ";
    }

    private String fate(long entity) {
        if (entity == EntityIndex.NONE) {
            return "it is Entity.NONE.";
        }
        for (int i = 0; i < DEATHS_KEPT; i++) {
            if (dead[i] == entity) {
                return (killers[i] == null ? "it was despawned" : killers[i] + " despawned it") + " at tick "
                        + deathTicks[i] + ".";
            }
        }
        return "it is not alive in this world. It was despawned earlier, or its spawn command is still waiting.";
    }
}
