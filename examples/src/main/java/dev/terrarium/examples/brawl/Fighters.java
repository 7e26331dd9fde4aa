package dev.terrarium.examples.brawl;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Storage;
import dev.terrarium.engine.Box;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Tile;
import dev.terrarium.engine.Velocity;
import dev.terrarium.engine.level.Legend;
import dev.terrarium.engine.physics.Body;
import dev.terrarium.engine.physics.Collider;
import dev.terrarium.engine.physics.Footing;
import dev.terrarium.engine.physics.SpeedLimit;

/** What the fighters are made of. Every length is a multiple of the level's tile, so that any level plays alike. */
@Resource
record Fighters(float tile) {
    static final int PLAYER_HEALTH = 5;

    @Component
    record Player() {}

    @Component
    record Enemy() {}

    @Component
    record Health(int points) {}

    /** A fighter that has just been hit cannot be hit again, and has no control. */
    @Component(storage = Storage.SPARSE)
    record Reeling() {}

    Prefab player() {
        return fighter(0x5BC8FF).with(new Player(), new Health(PLAYER_HEALTH), new SpeedLimit(9 * tile, 30 * tile));
    }

    Prefab enemy() {
        return fighter(0xFF7043).with(new Enemy(), new Health(2), new SpeedLimit(9 * tile, 30 * tile));
    }

    private Prefab fighter(int rgb) {
        float side = 0.85f * tile;
        return Prefab.of(
                new Body(),
                Collider.box(side, side),
                Footing.AIRBORNE,
                Velocity.ZERO,
                Box.filled(side, side, Color.rgb(rgb)));
    }

    Legend legend() {
        return new Legend()
                .wall('#', new Tile.Fill(Color.rgb(0x56607A)))
                .platform('-', new Tile.Fill(Color.rgb(0x8D6E4A)))
                .glyph('@', player())
                .glyph('e', enemy())
                .type("player", object -> player())
                .type("enemy", object -> enemy());
    }
}
