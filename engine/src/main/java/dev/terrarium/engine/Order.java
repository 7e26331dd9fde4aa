package dev.terrarium.engine;

/**
 * Something that a player asks of the simulation, with whatever details it needs. It is how a menu reaches the rules. Declare it as an
 * {@link dev.terrarium.ecs.Event}, send it with {@link Local#send}, and read it with an {@code EventReader}. Replays record it.
 *
 * <pre>{@code
 * @Event
 * record ChoosePerk(Seat seat, int perk) implements Order {}
 * }</pre>
 */
public interface Order {
    /** Who sends it. */
    Seat seat();
}
