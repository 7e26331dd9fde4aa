package dev.terrarium.engine.turns;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;

/** Takes turns until it has to wait. It keeps nothing between ticks but what is in the world. */
final class TurnLoop {

    private static final int MOST_TURNS_A_TICK = 100_000;
    private static final int MOST_TRIES = 3;
    private static final int MOST_SUBSTITUTES = 100;

    /** How the player's actors get their actions, in one tick. */
    interface Player {
        /** False once nobody is to take another turn in this tick. */
        default boolean isPlaying() {
            return true;
        }

        /** Whether there is anything to try for the actor. If not, its turn waits. */
        boolean isReady(Entity actor);

        /** Tries the next thing, and returns what it cost. */
        int act(Entity actor);
    }

    private final Turns.Mind mind;

    TurnLoop(Turns.Mind mind) {
        this.mind = mind;
    }

    void takeTurns(World world, Player player) {
        Query players = world.query(Actor.class, Controlled.class);
        TurnQueue queue = TurnQueue.of(world);
        Query blocking = world.query(Blocking.class);
        long start = Clock.of(world).now();
        for (int turns = 0; turns < MOST_TURNS_A_TICK && blocking.isEmpty() && player.isPlaying(); turns++) {
            TurnQueue.Entry first = queue.first().orElse(null);
            if (first == null) {
                return;
            }
            // With no player to wait for, a normal turn's time passes in each tick.
            if (players.isEmpty() && first.due() > start + Turns.TURN) {
                advance(world, start + Turns.TURN);
                return;
            }
            advance(world, first.due());
            Entity actor = first.actor();
            boolean controlled = world.has(actor, Controlled.class);
            if (controlled && !player.isReady(actor)) {
                return;
            }
            int cost = controlled ? player.act(actor) : think(world, actor);
            if (cost > 0 && isActor(world, actor)) {
                // Those that it has spawned go ahead of it in a tie.
                queue.settle();
                queue.put(
                        actor,
                        Math.max(Turns.now(world), dueOf(world, actor))
                                + world.get(actor, Actor.class).timeFor(cost));
            }
        }
    }

    /** Later than now if the action has delayed its own actor. */
    private static long dueOf(World world, Entity actor) {
        return world.find(actor, Place.class).map(Place::due).orElse(0L);
    }

    private static void advance(World world, long time) {
        Clock clock = Clock.of(world);
        if (time > clock.now()) {
            world.setResource(new Clock(time, clock.tickets()));
        }
    }

    /** One that keeps failing loses the turn, so that the round goes on. */
    private int think(World world, Entity actor) {
        for (int tries = 0;
                tries < MOST_TRIES
                        && isActor(world, actor)
                        && (tries == 0 || world.query(Blocking.class).isEmpty());
                tries++) {
            int cost = perform(
                            requireNonNull(
                                    mind.actionOf(world, actor),
                                    () -> "The action of " + actor + " is null. To do nothing, return Action.WAIT."),
                            world,
                            actor)
                    .cost;
            if (cost > 0) {
                return cost;
            }
        }
        return Turns.TURN;
    }

    /** The result has the cost of the action that was done in the end, and repeats if any on the way asked to. */
    static Action.Result perform(Action action, World world, Entity actor) {
        Action.Result result = resultOf(action, world, actor);
        boolean repeats = result.repeats;
        for (int substitutes = 0; result.other.isPresent() && isActor(world, actor); substitutes++) {
            if (substitutes == MOST_SUBSTITUTES) {
                throw new IllegalStateException("An action of " + actor + " became another " + MOST_SUBSTITUTES
                        + " times over. Look for two that each return instead(the other).");
            }
            result = resultOf(result.other.get(), world, actor);
            repeats |= result.repeats;
        }
        return repeats ? result.again() : result;
    }

    private static Action.Result resultOf(Action action, World world, Entity actor) {
        return requireNonNull(
                action.perform(world, actor),
                () -> "An action of " + actor + " returned null, and not an Action.Result.");
    }

    private static boolean isActor(World world, Entity entity) {
        return world.isAlive(entity) && world.has(entity, Actor.class) && !world.has(entity, Disabled.class);
    }
}
