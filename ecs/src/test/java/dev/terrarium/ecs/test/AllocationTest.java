package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.terrarium.ecs.SnapshotRing;
import dev.terrarium.ecs.World;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AllocationTest {
    private static final int ENTITIES = 100_000;

    private final World world = new World();

    @BeforeEach
    void populate() {
        world.setResource(new Wind(0));
        world.spawnBatch(ENTITIES, new Position(0, 0), new Velocity(1, 1));
    }

    @Test
    void aFullRingReusesItsArrays() {
        SnapshotRing ring = new SnapshotRing(2);
        ring.capture(world);
        ring.capture(world);

        assertThat(bytesOf(() -> ring.capture(world))).isLessThan(ENTITIES / 10);
        assertThat(bytesOf(world::snapshot)).isGreaterThan(ENTITIES * 16);
    }

    private static long bytesOf(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
