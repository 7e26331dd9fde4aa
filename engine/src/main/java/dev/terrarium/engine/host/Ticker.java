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

    /** Hears that the state was loaded or edited between two ticks. */
    default void stateChanged() {}

    /** Hears that the game has gone back to an earlier tick of this run. */
    default void rewound() {}

    static Ticker of(Game game) {
        return game.hosted()::tick;
    }
}
