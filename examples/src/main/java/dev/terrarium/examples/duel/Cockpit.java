package dev.terrarium.examples.duel;

import static dev.terrarium.examples.duel.Duel.*;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import java.util.*;

/** What belongs to this machine: the second player's keys, fingers, the pause screen, the score and the bangs. */
final class Cockpit implements Plugin {
    static final ButtonAction PAUSE = ButtonAction.of("pause", Key.ESCAPE, Gamepad.START);
    static final ButtonAction QUIT = ButtonAction.of("quit", Key.of('x'), Gamepad.BACK);
    private final Map<Integer, Integer> seatOfFinger = new HashMap<>();

    @Override
    public void install(Game game) {
        Local local = game.local().actions(PAUSE, QUIT).joinOn(FIRE).usePointer();
        local.add(CockpitSystems.PAUSE, CockpitSystems.chaseFingers(this), CockpitSystems.BANG);
        local.hear(Hit.class).paint((world, canvas) -> paint(local, canvas));
        local.controller(1).bind(TURN, Cross.ARROWS.horizontal());
        local.controller(1).bind(THRUST, Key.UP).bind(FIRE, Key.ENTER);
        local.world().spawn(new Position(320, 200), new Camera(1));
        local.setPaused(true);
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

    @PerWorld
    static void bang(EventReader<Hit> hits, @With(Camera.class) Query camera, Commands commands) {
        for (Hit hit : hits) {
            commands.spawn(hit.at(), Circle.outlined(30, Color.BRIGHT_WHITE, 5), Fade.away(20));
            commands.set(camera.single(), new Shake(6, 15));
        }
    }

    private static void paint(Local local, Canvas canvas) {
        for (Entity ship : local.simulation().entities(Ship.class)) {
            int seat = local.simulation().get(ship, Seat.class).index();
            int score = local.simulation().get(ship, Ship.class).score();
            canvas.text(1 + 14 * seat, 0, "Player " + (seat + 1) + ": " + score, COLORS.get(seat));
            if (score == GOAL) say(canvas, -4, "Player " + (seat + 1) + " wins! Press R or tap for a rematch.");
        }
        if (local.isPaused()) {
            String keys = local.labelOf(Key.at('a')) + local.labelOf(Key.at('w')) + local.labelOf(Key.at('d'));
            say(canvas, -2, "The first to " + GOAL + " hits wins. Fire to play.");
            say(canvas, 0, "Fly and fire with " + keys + " and Space, or the arrows and Enter.");
            say(canvas, 1, "Gamepads join by firing. Each finger leads a ship.");
            say(canvas, 3, "Escape pauses, and then X quits.");
        }
    }

    private static void say(Canvas canvas, int row, String text) {
        canvas.text((canvas.columns() - canvas.widthOf(text)) / 2, canvas.rows() / 2 + row, text, Color.WHITE);
    }
}
