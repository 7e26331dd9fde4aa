package dev.terrarium.examples.duel;

import static dev.terrarium.examples.duel.Duel.*;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import java.util.*;

/** What belongs to this machine: the second player's keys, fingers, the pause screen and the score. */
final class Cockpit implements Plugin {
    static final ButtonAction PAUSE = ButtonAction.of("pause", Key.ESCAPE, Gamepad.START);
    static final ButtonAction QUIT = ButtonAction.of("quit", Key.of('x'), Gamepad.BACK);
    static final Position CENTRE = new Position(320, 200);
    private static final int[] COLORS = {0x38D6FF, 0xFF5470, 0x6BF06B, 0xFFC83C};
    private final Map<Integer, Integer> seatOfFinger = new HashMap<>();

    @Override
    public void install(Game game) {
        Local local = game.local().actions(PAUSE, QUIT).joinOn(FIRE).usePointer();
        local.add(CockpitSystems.PAUSE, CockpitSystems.chaseFingers(this));
        local.paint((world, canvas) -> paint(local, canvas)).setPaused(true);
        local.controller(1).bind(TURN, Cross.ARROWS.horizontal());
        local.controller(1).bind(THRUST, Key.UP).bind(FIRE, Key.ENTER);
    }

    @PerWorld
    static void pause(Local local, Players players, EventWriter<Quit> quit) {
        for (Actions player : players.all()) {
            if (player.isPressed(QUIT) && local.isPaused()) quit.send(new Quit());
            if (player.isPressed(PAUSE)) local.setPaused(!local.isPaused());
            if (player.isPressed(FIRE)) local.setPaused(false);
        }
    }

    @PerWorld
    void chaseFingers(Local local, Fingers fingers) {
        WorldView arena = local.simulation();
        for (Fingers.Finger finger : fingers.all()) {
            for (int free = 0; !seatOfFinger.containsKey(finger.id()); free++) {
                if (!seatOfFinger.containsValue(free)) seatOfFinger.put(finger.id(), free);
            }
            int seat = finger.released() ? seatOfFinger.remove(finger.id()) : seatOfFinger.get(finger.id());
            for (Entity ship : arena.entities(Ship.class)) {
                if (arena.get(ship, Seat.class).index() != seat) continue;
                Vec2 way = arena.get(ship, Position.class).vectorTo(finger.inWorld());
                Vec2 ahead = way.rotated(-arena.get(ship, Rotation.class).radians());
                local.controller(seat).tilt(TURN, finger.released() ? 0 : 3 * ahead.angle());
                local.controller(seat).tap(THRUST).tap(finger.pressed() ? REMATCH : FIRE);
            }
        }
    }

    private static void paint(Local local, Canvas canvas) {
        for (Entity ship : local.simulation().entities(Ship.class)) {
            int seat = local.simulation().get(ship, Seat.class).index();
            int score = local.simulation().get(ship, Ship.class).score();
            Text name = Text.of("Player " + (seat + 1), Color.rgb(COLORS[seat])).bold();
            canvas.draw(new Position(80 + 160 * seat, 18), name.then(": " + score, Color.BRIGHT_WHITE));
            Text news = name.withSize(24).then(" wins!\nPress R or tap for a rematch.", Color.BRIGHT_WHITE);
            if (score == GOAL) canvas.draw(CENTRE.plus(0, -90), news);
        }
        String keys = local.labelOf(Key.at('a')) + local.labelOf(Key.at('w')) + local.labelOf(Key.at('d'));
        String help = "\n\nFly and fire with " + keys + " and Space, or the arrows and Enter.\n"
                + "Gamepads join by firing. Each finger leads a ship.\nEscape pauses, and then X quits.";
        Text goal = Text.of("The first to " + GOAL + " hits wins. Fire to play.", Color.BRIGHT_YELLOW);
        if (local.isPaused()) canvas.draw(CENTRE, goal.then(help, Color.BRIGHT_WHITE));
    }
}
