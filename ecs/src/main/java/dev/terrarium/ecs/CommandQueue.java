package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Column;
import java.util.Arrays;

/** Recorded commands, in arrays that are reused from tick to tick. */
final class CommandQueue {
    enum Kind {
        SPAWN,
        /** The despawn that made the promise, and takes it back if it is dropped. */
        FIRST_DESPAWN,
        DESPAWN,
        SET,
        REMOVE,
        APPLY_RELATION_RULE,
        RUN,
        RUN_IF_ALIVE
    }

    private final Core core;
    private final Failures failures = new Failures();
    private Kind[] kinds = new Kind[8];
    private long[] entities = new long[8];
    private Object[] operands = new Object[8];
    private int size;

    CommandQueue(Core core) {
        this.core = core;
    }

    int size() {
        return size;
    }

    void add(Kind kind, long entity, Object operand) {
        if (size == kinds.length) {
            kinds = Arrays.copyOf(kinds, size * 2);
            entities = Arrays.copyOf(entities, size * 2);
            operands = Arrays.copyOf(operands, size * 2);
        }
        kinds[size] = kind;
        entities[size] = entity;
        operands[size++] = operand;
    }

    /** Applies every command, also those added meanwhile. One that fails does not stop the rest. */
    void apply() {
        for (int i = 0; i < size; i++) {
            try {
                apply(kinds[i], entities[i], operands[i]);
            } catch (RuntimeException | Error failure) {
                core.diagnostics.blame(failure, entities[i]);
                failures.add(failure);
            }
        }
        truncate(0);
        failures.throwFirst();
    }

    private void apply(Kind kind, long entity, Object operand) {
        if (kind != Kind.SPAWN && kind != Kind.RUN && !core.index.isAlive(entity)) {
            // A hook can be handed an entity whose spawn command is further on in a system's queue.
            if (core.promises.isReserved(entity)) {
                core.promises.whenSpawned(entity, () -> core.reactions.followUp(kind, entity, operand));
            }
            return;
        }
        switch (kind) {
            case SPAWN -> core.births.spawnReserved(entity, (Recipe) operand);
            case FIRST_DESPAWN, DESPAWN -> core.despawner.despawn(entity);
            case SET -> core.editor.set(entity, operand);
            case REMOVE -> core.editor.remove(entity, (RecordType<?>) operand);
            case APPLY_RELATION_RULE -> core.relations.applyRule(entity, (Column) operand);
            case RUN, RUN_IF_ALIVE -> ((Runnable) operand).run();
        }
    }

    /** Drops the commands from a position on, and takes back what they promised. */
    void discardFrom(int start) {
        EntityList abandoned = new EntityList(0);
        int kept = start;
        for (int i = start; i < size; i++) {
            if (kinds[i] == Kind.SPAWN) {
                abandoned.append(entities[i]);
            } else if (kinds[i] == Kind.FIRST_DESPAWN) {
                core.promises.setDoomed(entities[i], false);
            } else if (kinds[i] == Kind.APPLY_RELATION_RULE) {
                // The write that called for the rule stands, so the rule does too.
                kinds[kept] = kinds[i];
                entities[kept] = entities[i];
                operands[kept++] = operands[i];
            }
        }
        truncate(kept);
        abandoned.forEach(entity -> core.births.abandon(entity.bits()));
    }

    private void truncate(int newSize) {
        Arrays.fill(operands, newSize, size, null);
        size = newSize;
    }
}
