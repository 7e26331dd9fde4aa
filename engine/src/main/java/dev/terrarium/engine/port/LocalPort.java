package dev.terrarium.engine.port;

import dev.terrarium.ecs.World;
import dev.terrarium.engine.widget.Desk;
import java.util.Optional;
import java.util.function.Consumer;

/** A game's local side, as a runner drives it. */
public interface LocalPort {
    /**
     * Takes what the devices have reported and runs the local systems. Between those it gives {@code ticker} the input of one tick,
     * unless the game is paused. Returns whether it did.
     */
    boolean beat(Consumer<TickInput> ticker);

    /** Runs the local systems once more, with a {@code Leaving} and with no tick, and writes the kept resources. */
    void leave();

    /** Sets whether the local side can pause the game. It should not where there is nobody to resume it. */
    void allowPausing(boolean allowed);

    boolean isPaused();

    /** Says what share of real time the latest beats took. */
    void setTickLoad(float share);

    /** Its world, if the game has a local side. */
    Optional<World> world();

    /** The panes of its UI. */
    Desk desk();

    /** Fills so many seats. Throws {@link IllegalArgumentException}, with the reason, if the game cannot have that many. */
    void seat(int players);

    /** Makes this machine's players those that the simulation has, as a replay seats them. */
    void adoptSeats();

    /** Hands this machine's seats to the game's bot. Throws {@link IllegalArgumentException} if it has no players. */
    void startBot(long seed);

    /** Gives the game a way online, before it is set up. */
    void setNetwork(Network network);

    /** Throws {@link IllegalStateException}, with the reason, if the game cannot be played online. */
    Rules rules();

    /** From now on the first player at this machine is its only one, in this seat or with -1 in none, and the local side cannot stop the ticks. */
    void goOnline(int seat);

    /** The player stays in their seat. */
    void goOffline();

    /** Runs a rollback, and has what it moves glide to its new place on the screen. */
    void smoothing(Runnable correction);

    /** Hears that the simulation is at another moment, which cameras should not glide to. */
    void noteJump();
}
