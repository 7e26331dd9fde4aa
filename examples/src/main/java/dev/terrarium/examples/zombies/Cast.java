package dev.terrarium.examples.zombies;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.engine.Box;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Tile;
import dev.terrarium.engine.Velocity;
import dev.terrarium.engine.level.Legend;
import dev.terrarium.engine.physics.Body;
import dev.terrarium.engine.physics.Collider;
import dev.terrarium.engine.physics.Friction;
import dev.terrarium.engine.physics.SpeedLimit;

/** Who is in the room. */
final class Cast {
    static final int TICKS_PER_SECOND = 30;
    /** A speed of one pixel a tick. */
    static final float PACE = TICKS_PER_SECOND;

    static final float SIDE = 20;

    @Component
    record Player() {}

    @Component
    record Survivor() {}

    @Component
    record Zombie() {}

    @Component
    record SafeZone() {}

    static final Box ZOMBIE_LOOK = square(0x4CAF50);

    private static final Prefab PERSON =
            Prefab.of(new Body(), Collider.box(SIDE, SIDE), Velocity.ZERO, friction(0.05f));

    static final Legend LEGEND = new Legend()
            .wall('#', new Tile.Fill(Color.rgb(0x4A5068)))
            .glyph('@', PERSON.with(new Player(), square(0xE53935), friction(0.8f), new SpeedLimit(7 * PACE, 7 * PACE)))
            .glyph('s', PERSON.with(new Survivor(), square(0xFF9EC7)))
            .glyph('z', PERSON.with(new Zombie(), ZOMBIE_LOOK))
            .glyph(
                    '=',
                    Prefab.of(
                            new SafeZone(),
                            Collider.box(SIDE, SIDE),
                            square(0xE8C547).withLayer(-1)));

    private Cast() {}

    private static Box square(int rgb) {
        return Box.filled(SIDE, SIDE, Color.rgb(rgb));
    }

    private static Friction friction(float pixelsPerTick) {
        return new Friction(pixelsPerTick * PACE * TICKS_PER_SECOND, pixelsPerTick * PACE * TICKS_PER_SECOND);
    }
}
