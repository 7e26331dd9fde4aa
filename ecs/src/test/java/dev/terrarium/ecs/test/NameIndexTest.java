package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.World;
import org.junit.jupiter.api.Test;

class NameIndexTest {
    // A system that takes the world is never split, so this one reaches it from the side.
    private static final World WORLD = new World();

    @PerEntity
    static Health lookUp(Name name) {
        return new Health(WORLD.named(name.value()).isPresent() ? 1 : 0);
    }

    @Test
    void aSplitSystemMayBeTheFirstToAskAfterARestore() {
        for (int i = 0; i < 50_000; i++) {
            WORLD.spawn(new Name("n" + i), new Health(0));
        }
        Schedule schedule = new Schedule().add(NameIndexTestSystems.LOOK_UP);
        Snapshot start = WORLD.snapshot();
        schedule.run(WORLD);
        long onOneThread = WORLD.hash();

        schedule.threads(4);
        for (int round = 0; round < 10; round++) {
            WORLD.restore(start);
            schedule.run(WORLD);
            assertThat(WORLD.hash()).isEqualTo(onOneThread);
        }
    }
}
