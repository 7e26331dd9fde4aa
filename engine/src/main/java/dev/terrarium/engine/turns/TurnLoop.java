package dev.terrarium.engine.turns;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.KeyPress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Takes turns until it has to wait. It keeps nothing between ticks but what is in the world. */
final class TurnLoop {
    private static final int MOST_TYPED_AHEAD = 3;
    private static final int MOST_TURNS_A_TICK = 100_000;
    private static final int MOST_TRIES = 3;
    private static final int MOST_SUBSTITUTES = 100;

    private final Turns.Controls controls;
    private final Turns.Mind mind;

    TurnLoop(Turns.Controls controls, Turns.Mind mind) {
        this.controls = controls;
        this.mind = mind;
    }

    @PerWorld
    void run(World world, EventReader<KeyPress> presses) {
        Deque<KeyPress> keys = new ArrayDeque<>(
                world.findResource(TypedAhead.class).map(TypedAhead::presses).orElse(List.of()));
        presses.forEach(keys::add);
        Query players = world.query(Actor.class, Controlled.class);
        try {
            takeTurns(world, players, keys);
        } finally {
            world.setResource(new TypedAhead(keys.stream()
                    .limit(players.isEmpty() ? 0 : MOST_TYPED_AHEAD)
                    .toList()));
        }
    }

    private void takeTurns(World world, Query players, Deque<KeyPress> keys) {
        TurnQueue queue = TurnQueue.of(world);
        Query blocking = world.query(Blocking.class);
        long start = Clock.of(world).now();
        for (int turns = 0; turns < MOST_TURNS_A_TICK && blocking.isEmpty(); turns++) {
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
            if (controlled && keys.isEmpty()) {
                return;
            }
            int cost = controlled
                    ? controls.actionFor(world, actor, keys.remove())
                            .map(action -> perform(action, world, actor))
                            .orElse(0)
                    : think(world, actor);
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
                    actor);
            if (cost > 0) {
                return cost;
            }
        }
        return Turns.TURN;
    }

    private static int perform(Action action, World world, Entity actor) {
        Action.Result result = resultOf(action, world, actor);
        for (int substitutes = 0; result.other.isPresent() && isActor(world, actor); substitutes++) {
            if (substitutes == MOST_SUBSTITUTES) {
                throw new IllegalStateException("An action of " + actor + " became another " + MOST_SUBSTITUTES
                        + " times over. Look for two that each return instead(the other).");
            }
            result = resultOf(result.other.get(), world, actor);
        }
        return result.cost;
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
