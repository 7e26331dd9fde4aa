package dev.terrarium.engine.turns;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.KeyPress;
import java.util.List;
import java.util.Optional;

/**
 * The turn queue of a world. Each {@link Actor} is due at a time on one clock. The earliest acts, and of those due together,
 * the one that has been in line longest.
 *
 * <pre>{@code
 * game.add(Turns.loop((world, hero, press) -> Direction.of(press.key()).map(Step::new), Monsters::decide));
 * }</pre>
 */
public final class Turns {
    /** The cost of a normal action, which is also its time at speed 100. Most speeds divide it evenly. */
    public static final int TURN = 1200;

    /** Sets the {@code Position} of each entity with a {@code Cell}, from the {@code CellSize} and any {@link Lunge}. */
    public static final SystemDef PLACE =
            SystemDef.of("terrarium.Turns.place", Lunge::place).in(Stage.POST_UPDATE);

    /** Turns a key into the action of a {@link Controlled} actor. */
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

    /** The system that takes turns: as many in a tick as it can, until it needs a key or something is {@link Blocking}. */
    public static SystemDef loop(Controls controls, Mind mind) {
        return TurnLoopSystems.run(new TurnLoop(requireNonNull(controls), requireNonNull(mind)))
                .named("terrarium.Turns.loop");
    }

    /** Drops the keys that were typed ahead. They are part of the world, so a save would otherwise play them when it is loaded. */
    public static void forgetKeys(World world) {
        world.removeResource(TypedAhead.class);
    }

    /** The time on the turn clock, which starts at 0. */
    public static long now(World world) {
        return Clock.of(world).now();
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
