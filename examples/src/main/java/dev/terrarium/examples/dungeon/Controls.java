package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.engine.Actions;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.ButtonPress;
import dev.terrarium.engine.Control;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Gamepad;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.grid.Direction;
import java.util.List;
import java.util.Optional;

/** On the local side: the buttons, and the orders that they give. Letters go by character, since roguelikes are known by them. */
final class Controls {
    static final ButtonAction WAIT = ButtonAction.of("wait", Key.of('.'), Key.of('5'), Key.SPACE, Gamepad.NORTH);
    static final ButtonAction DRINK = ButtonAction.of("drink", Key.of('p'), Gamepad.WEST);
    static final ButtonAction DESCEND = ButtonAction.of("descend", Key.ENTER, Key.of('>'), Gamepad.SOUTH);

    /** Held with a move, as Shift is on a keyboard. */
    static final ButtonAction RUN = ButtonAction.of("run", Gamepad.EAST);

    /** Held, it turns a move an eighth clockwise, which gives a D-pad its diagonals. */
    static final ButtonAction SLANT = ButtonAction.of("slant", Gamepad.RIGHT_BUMPER);

    private record Move(Direction direction, ButtonAction button) {
        Move(Direction direction, Control... controls) {
            this(direction, ButtonAction.of("move " + direction, controls));
        }
    }

    /** The vi keys, and the keypad with and without Num Lock. */
    private static final List<Move> MOVES = List.of(
            new Move(Direction.NORTH, Key.of('k'), Key.of('8'), Key.UP, Gamepad.DPAD_UP),
            new Move(Direction.EAST, Key.of('l'), Key.of('6'), Key.RIGHT, Gamepad.DPAD_RIGHT),
            new Move(Direction.SOUTH, Key.of('j'), Key.of('2'), Key.DOWN, Gamepad.DPAD_DOWN),
            new Move(Direction.WEST, Key.of('h'), Key.of('4'), Key.LEFT, Gamepad.DPAD_LEFT),
            new Move(Direction.NORTH_EAST, Key.of('u'), Key.of('9'), Key.PAGE_UP),
            new Move(Direction.SOUTH_EAST, Key.of('n'), Key.of('3'), Key.PAGE_DOWN),
            new Move(Direction.SOUTH_WEST, Key.of('b'), Key.of('1'), Key.END),
            new Move(Direction.NORTH_WEST, Key.of('y'), Key.of('7'), Key.HOME));

    private Controls() {}

    static void install(Game game) {
        game.local().actions(WAIT, DRINK, DESCEND, RUN, SLANT).add(ControlsSystems.GIVE_ORDERS);
        MOVES.forEach(move -> game.local().actions(move.button));
    }

    @PerWorld
    static void giveOrders(Local local, Players players, EventReader<ButtonPress> presses) {
        presses.forEach(press -> deedFor(press, players.first()).ifPresent(local::send));
    }

    private static Optional<Deed> deedFor(ButtonPress press, Actions player) {
        if (press.is(WAIT)) {
            return Optional.of(new Deed.Wait());
        } else if (press.is(DRINK)) {
            return Optional.of(new Deed.Drink());
        } else if (press.is(DESCEND)) {
            return Optional.of(new Deed.Descend());
        }
        return MOVES.stream()
                .filter(move -> press.is(move.button))
                .findFirst()
                .map(move -> move.direction.turned(player.isHeld(SLANT) ? 1 : 0))
                .map(way -> press.shift() || player.isHeld(RUN) ? new Deed.Run(way) : new Deed.Walk(way));
    }
}
