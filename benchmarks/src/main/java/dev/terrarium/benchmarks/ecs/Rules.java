package dev.terrarium.benchmarks.ecs;

import dev.terrarium.ecs.Bundle;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Mut;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Storage;
import dev.terrarium.ecs.Time;
import java.util.List;

/** Terrarium's components, and the seven systems of a frame. */
final class Rules {
    private final int[] screen;

    Rules(int[] screen) {
        this.screen = screen;
    }

    @Component
    record Position(float x, float y) {}

    @Component
    record Velocity(float dx, float dy) {}

    @Component
    record Mind(int age, int dice) {}

    @Component
    record Life(int health, int state) {}

    @Component
    record Arms(int attack, int defence) {}

    @Component
    record Look(int glyph) {}

    @Component
    record Poison(int strength) {}

    @Component(storage = Storage.SPARSE)
    record Venom(int strength) {}

    @Bundle
    record Mover(Position position, Velocity velocity) {}

    @Component
    record Tag0() {}

    @Component
    record Tag1() {}

    @Component
    record Tag2() {}

    @Component
    record Tag3() {}

    @Component
    record Tag4() {}

    @Component
    record Tag5() {}

    @Component
    record Tag6() {}

    @Component
    record Tag7() {}

    @Component
    record Tag8() {}

    @Component
    record Tag9() {}

    static final List<Object> TAGS = List.of(
            new Tag0(),
            new Tag1(),
            new Tag2(),
            new Tag3(),
            new Tag4(),
            new Tag5(),
            new Tag6(),
            new Tag7(),
            new Tag8(),
            new Tag9());

    @PerEntity
    static Position move(Position p, Velocity v, Time time) {
        return new Position(p.x() + v.dx() * time.dt(), p.y() + v.dy() * time.dt());
    }

    @PerEntity
    static Mind think(Mind mind) {
        return new Mind(mind.age() + 1, Work.roll(mind.dice()));
    }

    @PerEntity
    static void steer(Mind mind, Mut<Velocity> v) {
        if ((mind.dice() & 15) == 0) {
            v.set(new Velocity(0 - v.get().dy(), v.get().dx()));
        }
    }

    @PerEntity
    static void hurt(Mut<Life> life, Arms arms) {
        Life was = life.get();
        if (was.health() > 0 && arms.attack() > arms.defence()) {
            life.set(new Life(was.health() - (arms.attack() - arms.defence()), was.state()));
        }
    }

    @PerEntity
    static void judge(Mut<Life> life) {
        Life was = life.get();
        if (was.state() == Work.DEAD) {
            life.set(new Life(Work.FULL_HEALTH, Work.REBORN));
        } else {
            life.set(new Life(was.health(), was.health() <= 0 ? Work.DEAD : Work.ALIVE));
        }
    }

    @PerEntity
    static Look dress(Life life) {
        return new Look(Work.glyph(life.health(), life.state()));
    }

    @PerEntity
    void draw(Position p, Look look) {
        screen[Work.cell(p.x(), p.y())] += look.glyph();
    }
}
