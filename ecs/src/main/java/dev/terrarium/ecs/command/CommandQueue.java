package dev.terrarium.ecs.command;

import dev.terrarium.ecs.storage.EntityIndex;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Recorded commands, in arrays that are reused from tick to tick. */
public final class CommandQueue {
    public enum Kind {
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

    /** Carries commands out. */
    public interface Player {
        /** Applies every command, also those added meanwhile. One that fails does not stop the rest. */
        void play(CommandQueue queue);

        /** Frees an id whose spawn command will never apply. */
        void abandon(long entity);
    }

    private final EntityIndex index;
    private final Promises promises;

    private final Failures failures = new Failures();
    private Kind[] kinds = new Kind[8];
    private long[] entities = new long[8];
    private Object[] operands = new Object[8];
    private int size;
    private boolean open;

    public CommandQueue(EntityIndex index, Promises promises) {
        this.index = index;
        this.promises = promises;
    }

    public boolean isOpen() {
        return open;
    }

    public void setOpen(boolean nowOpen) {
        open = nowOpen;
    }

    /** Reserves an id, and returns it. */
    public long spawn(Recipe recipe) {
        long entity = index.reserve();

        add(Kind.SPAWN, entity, recipe);
        return entity;
    }

    /** Returns true only for the first command to despawn an entity that is not yet dead. */
    public boolean despawn(long entity) {
        if (!index.isAlive(entity) && !index.isReserved(entity)) {
            return false;
        }
        boolean first = !promises.isDoomed(entity);
        promises.setDoomed(entity, true);
        add(first ? Kind.FIRST_DESPAWN : Kind.DESPAWN, entity, this);
        return first;
    }

    public int size() {
        return size;
    }

    public void add(Kind kind, long entity, Object operand) {
        if (size == kinds.length) {
            kinds = Arrays.copyOf(kinds, size * 2);
            entities = Arrays.copyOf(entities, size * 2);
            operands = Arrays.copyOf(operands, size * 2);
        }
        kinds[size] = kind;
        entities[size] = entity;
        operands[size++] = operand;
    }

    public Kind kind(int position) {
        return kinds[position];
    }

    public long entity(int position) {
        return entities[position];
    }

    public Object operand(int position) {
        return operands[position];
    }

    /** Those of the commands that are being played. */
    public Failures failures() {
        return failures;
    }

    public void clear() {
        truncate(0);
    }

    /** Drops the commands from a position on, and takes back what they promised. */
    public void discardFrom(int start, Player player) {
        LongStream.Builder abandoned = LongStream.builder();
        int kept = start;
        for (int i = start; i < size; i++) {
            if (kinds[i] == Kind.SPAWN) {
                abandoned.add(entities[i]);
            } else if (kinds[i] == Kind.FIRST_DESPAWN) {
                promises.setDoomed(entities[i], false);
            } else if (kinds[i] == Kind.APPLY_RELATION_RULE) {
                // The write that called for the rule stands, so the rule does too.
                kinds[kept] = kinds[i];
                entities[kept] = entities[i];
                operands[kept++] = operands[i];
            }
        }
        truncate(kept);
        abandoned.build().forEach(player::abandon);
    }

    private void truncate(int newSize) {
        Arrays.fill(operands, newSize, size, null);
        size = newSize;
    }
}
