package dev.terrarium.examples.orrery;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Circle;
import dev.terrarium.engine.Gamepad;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Pointer;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.WorldView;

/** On the local side: turns a click on a planet, or the button of its number, into an order. */
final class Aim {
    static final ButtonAction CLICK = ButtonAction.of("click", Key.MOUSE_LEFT);
    static final ButtonAction[] NUMBERS = {
        ButtonAction.of("first", Key.at('1'), Gamepad.SOUTH),
        ButtonAction.of("second", Key.at('2'), Gamepad.EAST),
        ButtonAction.of("third", Key.at('3'), Gamepad.WEST),
        ButtonAction.of("fourth", Key.at('4'), Gamepad.NORTH)
    };

    /** How far outside a planet a click still counts: a terminal's cell is this coarse. */
    private static final float REACH = 12;

    private Aim() {}

    @PerWorld
    static void choose(Local local, Players players, Pointer pointer) {
        WorldView scene = local.simulation();
        for (Entity planet : scene.entities(Planet.class, Position.class)) {
            int number = scene.get(planet, Planet.class).number();
            float distance = scene.get(planet, Position.class)
                    .vectorTo(pointer.inWorld())
                    .length();
            boolean pointedAt = distance <= scene.get(planet, Circle.class).radius() + REACH;
            if ((pointedAt && players.first().isPressed(CLICK))
                    || players.first().isPressed(NUMBERS[number - 1])) {
                local.send(new Demolition.Destroy(local.seat(), number));
            }
        }
    }
}
