package dev.terrarium.benchmarks.ecs;

/** The seven systems of a frame, on the peers' objects. */
final class PeerRules {
    private PeerRules() {}

    static void move(Parts.Place place, Parts.Speed speed) {
        place.x += speed.dx * Work.DT;
        place.y += speed.dy * Work.DT;
    }

    static void think(Parts.Mind mind) {
        mind.age++;
        mind.dice = Work.roll(mind.dice);
    }

    static void steer(Parts.Mind mind, Parts.Speed speed) {
        if ((mind.dice & 15) == 0) {
            float dx = speed.dx;
            speed.dx = 0 - speed.dy;
            speed.dy = dx;
        }
    }

    static void hurt(Parts.Life life, Parts.Arms arms) {
        if (life.health > 0 && arms.attack > arms.defence) {
            life.health -= arms.attack - arms.defence;
        }
    }

    static void judge(Parts.Life life) {
        if (life.state == Work.DEAD) {
            life.health = Work.FULL_HEALTH;
            life.state = Work.REBORN;
        } else {
            life.state = life.health <= 0 ? Work.DEAD : Work.ALIVE;
        }
    }

    static void dress(Parts.Life life, Parts.Look look) {
        look.glyph = Work.glyph(life.health, life.state);
    }

    static void draw(Parts.Place place, Parts.Look look, int[] screen) {
        screen[Work.cell(place.x, place.y)] += look.glyph;
    }
}
