package dev.terrarium.examples.duel;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;

/** The music, and each noise from the side of the screen where it is made. */
final class Speakers implements Plugin {
    @Override
    public void install(Game game) {
        Local local = game.local().hear(Duel.Fired.class).add(SpeakersSystems.PLAY.in(Stage.LAST));
        local.world().setResource(Music.of("duel/music.ogg"));
    }

    @PerWorld
    static void play(World world, Local local, EventReader<Duel.Fired> shots, EventReader<Duel.Hit> hits) {
        WorldView arena = local.simulation();
        for (Entity ship : arena.entities(Duel.Ship.class)) {
            Actions pilot = arena.resource(Players.class).of(arena.get(ship, Seat.class));
            Entity engine = world.named("" + pilot.seat()).orElseGet(() -> world.spawn(new Name("" + pilot.seat())));
            SoundLoop roar = SoundLoop.of("duel/thrust.ogg").withPan(local.panAt(arena.get(ship, Position.class)));
            if (pilot.isHeld(Duel.THRUST) && !local.isPaused()) world.setFor(engine, roar, 2);
            boolean wins = !hits.isEmpty() && arena.get(ship, Duel.Ship.class).score() == Duel.GOAL;
            if (wins) world.send(Sound.of("duel/win.ogg"));
        }
        shots.forEach(shot -> world.send(Sound.of("duel/shot.ogg").withPan(local.panAt(shot.at()))));
        hits.forEach(hit -> world.send(Sound.of("duel/hit.ogg").withPan(local.panAt(hit.at()))));
    }
}
