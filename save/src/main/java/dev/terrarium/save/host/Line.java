package dev.terrarium.save.host;

import dev.terrarium.engine.port.TickInput;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What a replay holds for one tick, in the order that it applies.
 *
 * @param input absent if it only continues the last
 * @param state a save to load once the tick has run
 * @param mark whether the recording went back to this tick, or ended at it
 */
record Line(long tick, Optional<TickInput> input, Optional<byte[]> state, OptionalLong hash, Mark mark) {
    enum Mark {
        NONE,
        REWIND,
        END
    }

    /** So that a few bytes cannot ask for years of simulation, lines are at most this many ticks apart. */
    static final int LONGEST_GAP = 3600;

    static Line at(long tick, Mark mark) {
        return new Line(tick, Optional.empty(), Optional.empty(), OptionalLong.empty(), mark);
    }

    Line with(TickInput newInput) {
        return new Line(tick, Optional.of(newInput), state, hash, mark);
    }

    Line withState(byte[] save) {
        return new Line(tick, input, Optional.of(save), hash, mark);
    }

    Line withHash(long newHash) {
        return new Line(tick, input, state, OptionalLong.of(newHash), mark);
    }
}
