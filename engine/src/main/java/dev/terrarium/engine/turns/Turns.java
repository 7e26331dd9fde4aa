package dev.terrarium.engine.turns;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.WorldView;
import dev.terrarium.engine.turns.waiting.TypedAhead;
import java.util.List;
import java.util.Optional;

/**
 * The turn queue of a world. Each {@link Actor} is due at a time on one clock. The earliest acts, and of those due together,
 * the one that has been in line longest.
 *
 * <pre>{@code
 * game.add(Turns.loop(Monsters::decide));
 * }</pre>
 */
public final class Turns {
    /** The cost of a normal action, which is also its time at speed 100. Most speeds divide it evenly. */
    public static final int TURN = 1200;

    /** Sets the {@code Position} of each entity with a {@code Cell}, from the {@code CellSize} and any {@link Lunge}. */
    public static final SystemDef PLACE =
            SystemDef.of("terrarium.Turns.place", Lunge::place).in(Stage.POST_UPDATE);

    private static final String LOOP = "terrarium.Turns.loop";

    /** Turns a key into the action of a {@link Controlled} actor, in a game with no players. */
    @FunctionalInterface
    public interface Controls {
        /** Empty for a key that means nothing. */
        Optional<Action> actionFor(World world, Entity actor, KeyPress press);
    }

    /** Decides for every other actor. */
    @FunctionalInterface
    public interface Mind {
        /** It is asked again if the action fails, and after three failures the turn is lost. */
        Action actionOf(World world, Entity actor);
    }

    private Turns() {}

    /**
     * The system that takes turns: as many in a tick as it can, until it needs an order or something is {@link Blocking}. Each
     * {@link Order} that is also an {@link Action} is carried out by the {@link Controlled} actor with its {@link Seat}. One with no seat is
     * the first player's. Up to three of a seat wait for their turn. A tick in which this system does not run drops them, and those that come in it.
     * Tied to a state with {@code inState}, it stops right after the turn that leaves the state.
     */
    public static SystemDef loop(Mind mind) {
        TurnLoop loop = new TurnLoop(requireNonNull(mind));
        return SystemDef.of(LOOP, world -> OrderedTurns.run(world, loop));
    }

    /** The same for a game with no players, whose keys reach its simulation. {@link #loop(Mind)} supersedes this. */
    public static SystemDef loop(Controls controls, Mind mind) {
        return KeyedTurnsSystems.run(new KeyedTurns(requireNonNull(controls), requireNonNull(mind)))
                .named(LOOP);
    }

    /** Stops an actor repeating an order, as when a monster comes into view. It does nothing to one that is not. */
    public static void interrupt(World world, Entity actor) {
        OrderedTurns.interrupt(world, actor);
    }

    /** Drops the orders that wait or repeat. They are part of the world, so a save would otherwise play them when it is loaded. */
    public static void forgetOrders(World world) {
        OrderedTurns.forget(world);
    }

    /** Like {@link #forgetOrders}, for the keys of {@link #loop(Controls, Mind)}. */
    @SuppressWarnings("deprecation") // A world's port is for Terrarium's own modules.
    public static void forgetKeys(World world) {
        world.removeResource(TypedAhead.class);
        world.port().skipEvents(LOOP, KeyPress.class);
    }

    /** The time on the turn clock, which starts at 0. */
    public static long now(World world) {
        return Clock.of(world).now();
    }

    /** The same, for the local side. */
    public static long now(WorldView simulation) {
        return simulation.findResource(Clock.class).map(Clock::now).orElse(0L);
    }

    /** The actors, each once, in the order of their next turns. It sorts them all, and changes nothing. */
    public static List<Entity> order(World world) {
        return TurnQueue.of(world).order();
    }

    /** Moves an actor's next turn later, or with a negative time earlier, but not into the past. It goes behind those due then. */
    public static void delay(World world, Entity actor, long time) {
        if (!world.has(actor, Actor.class) || world.has(actor, Disabled.class)) {
            throw new IllegalArgumentException(
                    "Cannot delay " + actor + ", which takes no turns. It needs an Actor, and must not be disabled.");
        }
        TurnQueue queue = TurnQueue.of(world);
        queue.settle();
        queue.put(
                actor,
                Math.max(now(world), Math.addExact(world.get(actor, Place.class).due(), time)));
    }
}
