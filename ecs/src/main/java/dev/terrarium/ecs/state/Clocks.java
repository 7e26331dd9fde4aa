package dev.terrarium.ecs.state;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.spi.Shapes;

/** A world's time. Seconds are counted from the last change of step, so that rounding errors do not add up. */
public final class Clocks {
    static final WorldImage.Clock START = new WorldImage.Clock(0, 0, 0, 0);

    private Clocks() {}

    public static double seconds(WorldImage.Clock clock) {
        return clock.stepSinceSeconds() + (double) (clock.tick() - clock.stepSinceTick()) * clock.step();
    }

    static WorldImage.Clock next(WorldImage.Clock clock, double step) {
        return step == clock.step()
                ? new WorldImage.Clock(clock.tick() + 1, clock.step(), clock.stepSinceTick(), clock.stepSinceSeconds())
                : new WorldImage.Clock(clock.tick() + 1, step, clock.tick(), seconds(clock));
    }

    static WorldImage.Clock checked(WorldImage.Clock clock) {
        if (clock.stepSinceTick() < 0
                || clock.tick() < clock.stepSinceTick()
                || !(clock.step() >= 0)
                || !Double.isFinite(clock.step() + clock.stepSinceSeconds())) {
            throw new IllegalArgumentException("no world has the time " + clock);
        }
        return clock;
    }

    static long hash(WorldImage.Clock clock) {
        long hash = Hashing.add(Hashing.add(0, clock.tick()), clock.stepSinceTick());
        return Shapes.DOUBLE.hash(Shapes.DOUBLE.hash(hash, clock.step()), clock.stepSinceSeconds());
    }
}
