package dev.terrarium.engine.host;

import dev.terrarium.engine.Game;
import dev.terrarium.engine.port.TickInput;

/** Runs a game's next tick. Checking, recording and replaying each wrap another one. */
@FunctionalInterface
public interface Ticker {
    void tick(TickInput input);

    /** Whether there is no next tick, as at the end of a replay. */
    default boolean hasEnded() {
        return false;
    }

    /** Hears that the game has gone back so many ticks, to a state that it had in this run. */
    default void rewound(long ticks) {}

    static Ticker of(Game game) {
        return Host.of(game).ticking()::tick;
    }
}
