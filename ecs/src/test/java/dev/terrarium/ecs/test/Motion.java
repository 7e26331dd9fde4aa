package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Mut;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Without;

final class Motion {
    private Motion() {}

    @PerEntity
    @Without(Frozen.class)
    static Position move(Position p, Velocity v, Wind wind) {
        return new Position(p.x() + v.dx() + wind.push(), p.y() + v.dy());
    }

    @PerEntity
    static void recover(Entity self, Mut<Stunned> stunned, Commands commands) {
        int left = stunned.get().turns() - 1;
        if (left == 0) commands.remove(self, Stunned.class);
        else stunned.set(new Stunned(left));
    }
}
