package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.turns.waiting.TypedAhead;
import java.util.ArrayDeque;
import java.util.Deque;

/** Takes turns, with the player's actions from the keys that reach the simulation. */
@SuppressWarnings("deprecation") // A world's port is for Terrarium's own modules.
final class KeyedTurns {
    private static final int MOST_TYPED_AHEAD = 3;

    private final Turns.Controls controls;
    private final TurnLoop loop;

    KeyedTurns(Turns.Controls controls, Turns.Mind mind) {
        this.controls = controls;
        this.loop = new TurnLoop(mind);
    }

    @PerWorld
    void run(World world, EventReader<KeyPress> presses) {
        Deque<KeyPress> keys = new ArrayDeque<>();
        // What was typed in a menu, or before it, is not meant for the hero.
        if (!world.port().dropEventsOfOtherStates()) {
            world.findResource(TypedAhead.class).map(TypedAhead::presses).ifPresent(keys::addAll);
        }
        presses.forEach(keys::add);
        try {
            loop.takeTurns(world, new TurnLoop.Player() {
                @Override
                public boolean isReady(Entity actor) {
                    return !keys.isEmpty() && !world.port().hasLeftItsState();
                }

                @Override
                public int act(Entity actor) {
                    return controls.actionFor(world, actor, keys.remove())
                            .map(action -> TurnLoop.perform(action, world, actor).cost)
                            .orElse(0);
                }
            });
        } finally {
            boolean isOver = world.query(Actor.class, Controlled.class).isEmpty()
                    || world.port().hasLeftItsState();
            world.setResource(new TypedAhead(
                    keys.stream().limit(isOver ? 0 : MOST_TYPED_AHEAD).toList()));
        }
    }
}
