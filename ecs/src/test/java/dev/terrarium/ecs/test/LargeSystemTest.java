package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class LargeSystemTest {
    private static final int ENTITIES = 50_000;

    /** It has more than the 325 bytes of bytecode that HotSpot inlines by itself. */
    @PerEntity
    static Position move(Position p, Velocity v) {
        float x = p.x() + v.dx();
        float y = p.y() + v.dy();
        for (int bounce = 0; x < 0 && bounce < 3; bounce++) {
            x = y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 3);
            y = x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 3);
            x += y * v.dy() - x * v.dx() + p.x() * v.dx() / (p.y() + v.dy() + 4);
            y += x * v.dy() - y * v.dx() + p.y() * v.dx() / (p.x() + v.dy() + 4);
            x -= y * v.dx() + x * v.dy() - p.y() * v.dy() / (p.x() + v.dx() + 5);
            y -= x * v.dx() + y * v.dy() - p.x() * v.dy() / (p.y() + v.dx() + 5);
            x *= y * v.dy() + x * v.dx() - p.x() * v.dx() / (p.y() + v.dy() + 6);
            y *= x * v.dy() + y * v.dx() - p.y() * v.dx() / (p.x() + v.dy() + 6);
            x /= y * v.dx() - x * v.dy() + p.y() * v.dy() / (p.x() + v.dx() + 7);
            y /= x * v.dx() - y * v.dy() + p.x() * v.dy() / (p.y() + v.dx() + 7);
        }
        return new Position(x, y);
    }

    @Test
    void itComesToMakeNoGarbageAndMovesEachEntityOnceATick() {
        World world = new World();
        world.spawnBatch(ENTITIES, new Position(0, 0), new Velocity(1, 2));
        Schedule schedule = new Schedule().add(LargeSystemTestSystems.MOVE);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        // The limit only keeps a failure from hanging. The JIT needs a few seconds.
        Instant limit = Instant.now().plus(Duration.ofMinutes(2));
        int ticks = 0;
        long bytes;
        do {
            long before = threads.getCurrentThreadAllocatedBytes();
            schedule.run(world);
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
            ticks++;
        } while (bytes >= ENTITIES && Instant.now().isBefore(limit));

        assertThat(bytes).isLessThan(ENTITIES);
        assertThat(world.query().entities())
                .extracting(entity -> world.get(entity, Position.class))
                .containsOnly(new Position(ticks, 2 * ticks));
    }
}
