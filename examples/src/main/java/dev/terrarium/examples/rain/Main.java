package dev.terrarium.examples.rain;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.With;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;
import dev.terrarium.launcher.Launcher;

public final class Main {
    @Component
    record Drop(float speed) {}

    @PerWorld
    static void rain(Commands commands, Rng random) {
        Position top = new Position(random.nextInt(80), 0);
        commands.spawn(top, new Drop(random.nextFloat(8, 24)), Sprite.of("|", Color.BRIGHT_BLUE));
    }

    @PerEntity
    static Position fall(Position p, Drop drop, Time time) {
        return p.plus(0, drop.speed() * time.dt());
    }

    @PerEntity
    @With(Drop.class)
    static void land(Entity self, Position p, Commands commands) {
        if (p.y() > 23) commands.despawn(self);
    }

    public static void main(String[] args) {
        new Launcher("rain").launch(args, game -> game.add(MainSystems.ALL).quitOn(Key.of('q'), Key.ESCAPE));
    }
}
