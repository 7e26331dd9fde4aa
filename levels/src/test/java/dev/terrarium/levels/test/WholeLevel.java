package dev.terrarium.levels.test;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.level.Legend;
import dev.terrarium.engine.level.Level;

/** A game whose screen is a picture of the level. Each of its objects but an image layer is marked {@link Placed}. */
record WholeLevel(Level level) implements Plugin {
    @Component
    record Placed() {}

    @Override
    public void install(Game game) {
        int width = (int) level.width();
        int height = (int) level.height();
        (level.isOfGlyphs() ? game.cells(width, height) : game.pixels(width, height))
                .install(level)
                .background(Color.NONE);
        level.spawn(
                game.world(),
                new Legend()
                        .otherObjects(
                                object -> object.shape().equals("image") ? Prefab.of() : Prefab.of(new Placed())));
        if (!level.isOfGlyphs()) {
            game.world().spawn(level.centre(), new Camera(1));
        }
    }
}
