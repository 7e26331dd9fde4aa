package dev.terrarium.testing.test;

import dev.terrarium.ecs.PerEntity;
import dev.terrarium.engine.Border;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Pointer;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;

/** Follows the arrows and the pointer, at a pace of its own. */
record Walker(float pace) implements Plugin {
    @Override
    public void install(Game game) {
        game.cells(7, 3).usePointer().quitOn(Key.of('q')).add(WalkerSystems.walk(this));
        game.world().spawn(new Position(1, 1), Sprite.of("@", Color.GREEN));
        game.paint((world, canvas) -> canvas.border(0, 0, 7, 3, Border.ASCII, Color.DEFAULT));
    }

    @PerEntity
    Position walk(Position p, Input input, Pointer pointer) {
        if (input.isPressed(Key.of('x'))) throw new IllegalStateException("tripped");
        return input.isPressed(Key.MOUSE_LEFT) ? pointer.inWorld() : p.plus(input.isHeld(Key.RIGHT) ? pace : 0, 0);
    }
}
