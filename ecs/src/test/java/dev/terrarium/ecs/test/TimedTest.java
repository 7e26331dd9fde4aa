package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.TickTimer;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimedTest {
    private final World world = new World();

    @Test
    void aTimedComponentStaysForItsTicksAndThenRemovesItself() {
        Entity entity = world.spawn();
        world.setFor(entity, new Frozen(), 3);
        List<Integer> left = new ArrayList<>();

        Ticks.run(
                world,
                5,
                SystemDef.of(
                        "look", w -> left.add(w.ticksLeft(entity, Frozen.class).orElse(-1))));

        assertThat(left).containsExactly(2, 1, 0, -1, -1);
        assertThat(world.has(entity, Frozen.class)).isFalse();
    }

    @Test
    void setKeepsTheTimeSetForRestartsItAndRemoveCancelsIt() {
        List<Entity> all = world.spawnBatch(4);
        all.forEach(entity -> world.setFor(entity, new Stunned(1), 2));
        Ticks.run(world, 1);
        world.set(all.get(0), new Stunned(2));
        world.setFor(all.get(1), new Stunned(2), 2);
        world.remove(all.get(2), Stunned.class);
        world.set(all.get(2), new Stunned(2));
        world.despawn(all.get(3));
        Entity successor = world.spawn(new Stunned(2));
        Ticks.run(world, 1);

        assertThat(world.query(Stunned.class).entities()).containsExactlyInAnyOrder(all.get(1), all.get(2), successor);
        assertThatThrownBy(() -> world.setFor(successor, new Frozen(), 0)).hasMessageContaining("at least 1 tick");
    }

    @Test
    void aTimerFiresEveryPeriodFromItsStart() {
        Ticks.run(world, 2);
        TickTimer timer = TickTimer.every(3, world.time());
        assertThat(timer.fires(world.time())).isFalse();
        List<Long> fired = new ArrayList<>();

        Ticks.run(
                world, 7, SystemDef.of("fire", w -> fired.add(w.time().tick())).when(w -> timer.fires(w.time())));

        assertThat(fired).containsExactly(5L, 8L);
        assertThat(timer.timesFired(world.time())).isEqualTo(2);
        assertThat(timer.ticksLeft(world.time())).isEqualTo(2);
    }
}
