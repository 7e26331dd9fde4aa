package dev.terrarium.ecs.state;

import dev.terrarium.ecs.spi.Hashing;
import java.util.function.LongUnaryOperator;

/** What a world remembers of one system, by its name, so that a schedule need hold no state. */
public final class SystemMemory {
    public boolean disabled;
    /** Whether a start-up system has run. */
    public boolean started;
    /** For an enter or exit system, whether the world was in its state at the last tick. */
    public boolean inState;
    /** The change mark up to which the system has read. */
    public long changesRead;

    boolean isBlank() {
        return !disabled && !started && !inState && changesRead == 0;
    }

    void copyFrom(SystemMemory source) {
        disabled = source.disabled;
        started = source.started;
        inState = source.inState;
        changesRead = source.changesRead;
    }

    long hash(LongUnaryOperator rank) {
        return Hashing.add(
                Hashing.add(0, (disabled ? 1 : 0) | (started ? 2 : 0) | (inState ? 4 : 0)),
                changesRead == 0 ? -1 : rank.applyAsLong(changesRead));
    }
}
