package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.AnyOf;
import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EntityRng;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Ref;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.SystemException;
import dev.terrarium.ecs.With;
import dev.terrarium.ecs.Without;
import dev.terrarium.ecs.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SystemTest {
    @Resource
    record Total(int points) {}

    static final class Recorder {
        final List<String> seen = new ArrayList<>();

        @PerEntity
        void optional(
                Ref<Position> p,
                Optional<Velocity> v,
                Optional<Stunned> stunned,
                Optional<Frozen> frozen,
                Optional<Marked> marked,
                Optional<Wind> wind) {
            seen.add((int) p.get().x() + ":" + v.map(Velocity::dx).orElse(0f) + ","
                    + stunned.map(Stunned::turns).orElse(0) + "," + frozen.isPresent() + "," + marked.isPresent() + ","
                    + wind.isPresent());
        }

        @PerEntity
        @AnyOf({Frozen.class, Marked.class})
        @With(Mover.class)
        void filtered(Entity self, Optional<Disabled> disabled) {
            seen.add(self.index() + (disabled.isPresent() ? " disabled" : ""));
        }

        @PerEntity
        void roll(Entity self, EntityRng random) {
            seen.add(self.index() + ":" + random.nextLong());
        }
    }

    private final World world = new World();
    private final Recorder recorder = new Recorder();

    @PerWorld
    static Total sum(@With(Health.class) @Without(Frozen.class) Query patients, Lookup<Health> health) {
        return new Total(patients.entities().stream()
                .mapToInt(entity -> health.get(entity).points())
                .sum());
    }

    @PerWorld
    static void peek(@With(Position.class) Query placed) {
        placed.with(Health.class).forEach(Health.class, (entity, health) -> {});
    }

    @PerEntity
    static void spawnDirectly(Position p, World world) {
        world.spawn(p);
    }

    @PerEntity
    static Position returnNull(Position p) {
        return null;
    }

    @PerWorld
    static void failChecked() throws IOException {
        throw new IOException("disk");
    }

    @Test
    void aReturnedComponentIsStoredAndCommandsApplyAfterTheSystem() {
        world.setResource(new Wind(10));
        Entity moving = world.spawn(new Position(0, 0), new Velocity(1, 2), new Stunned(2));
        Entity frozen = world.spawn(new Position(0, 0), new Velocity(1, 2), new Frozen(), new Stunned(3));

        Ticks.run(world, 2, MotionSystems.MOVE, MotionSystems.RECOVER);

        assertThat(world.get(moving, Position.class)).isEqualTo(new Position(22, 4));
        assertThat(world.has(moving, Stunned.class)).isFalse();
        assertThat(world.get(frozen, Position.class)).isEqualTo(Position.ORIGIN);
        assertThat(world.get(frozen, Stunned.class)).isEqualTo(new Stunned(1));
    }

    @Test
    void optionalsWorkInBothStoragesAndForTagsAndResources() {
        world.spawn(new Position(1, 0));
        world.spawn(new Position(2, 0), new Stunned(7), new Marked());
        world.spawn(new Position(3, 0), new Velocity(5, 0), new Frozen());

        Ticks.run(world, 1, SystemTest_RecorderSystems.optional(recorder));

        assertThat(recorder.seen)
                .containsExactlyInAnyOrder(
                        "1:0.0,0,false,false,false", "2:0.0,7,false,true,false", "3:5.0,0,true,false,false");
    }

    @Test
    void filtersTakeBundlesAndAnOptionalDisabledShowsTheDisabled() {
        Mover mover = new Mover(Position.ORIGIN, new Velocity(0, 0));
        world.spawn(mover);
        world.spawn(mover, new Marked());
        world.spawn(mover, new Frozen(), new Disabled());
        world.spawn(Position.ORIGIN, new Frozen());

        Ticks.run(world, 1, SystemTest_RecorderSystems.filtered(recorder));

        assertThat(recorder.seen).containsExactlyInAnyOrder("1", "2 disabled");
    }

    @Test
    void aPerWorldSystemStoresTheResourceThatItReturns() {
        world.spawnBatch(4, Health::new);
        world.spawn(new Health(100), new Frozen());

        Ticks.run(world, 1, SystemTestSystems.SUM);

        assertThat(world.resource(Total.class)).isEqualTo(new Total(6));
    }

    @Test
    void keyedRandomNumbersDifferByEntityTickSystemAndSeed() {
        world.spawnBatch(2);
        SystemDef roll = SystemTest_RecorderSystems.roll(recorder);
        Snapshot start = world.snapshot();
        Ticks.run(world, 2, roll, roll.named("other"));
        world.restore(start);
        world.random().reseed(1);
        Ticks.run(world, 1, roll);
        assertThat(recorder.seen).hasSize(10).doesNotHaveDuplicates();

        world.restore(start);
        world.random().nextLong();
        Ticks.run(world, 1, roll);
        assertThat(recorder.seen.subList(10, 12)).isEqualTo(recorder.seen.subList(0, 2));
    }

    @Test
    void mistakesAtRunTimeNameTheSystemAndTheRemedy() {
        world.spawn(Position.ORIGIN, new Velocity(0, 0));

        assertThatThrownBy(() -> Ticks.run(world, 1, MotionSystems.MOVE))
                .hasMessageContaining("Motion.move")
                .hasMessageContaining("no Wind resource. Call setResource");
        assertThatThrownBy(() -> Ticks.run(world, 1, SystemTestSystems.PEEK))
                .hasMessageContaining("has not declared that its query reads Health");
        assertThatThrownBy(() -> Ticks.run(world, 1, SystemTestSystems.SPAWN_DIRECTLY))
                .hasMessageContaining("Commands");
        assertThatThrownBy(() -> Ticks.run(world, 1, SystemTestSystems.RETURN_NULL))
                .hasMessageContaining("Null in Position");
        assertThatThrownBy(() -> Ticks.run(world, 1, SystemTestSystems.FAIL_CHECKED))
                .isInstanceOf(SystemException.class)
                .hasCauseInstanceOf(IOException.class);
        assertThatThrownBy(() -> Ticks.run(world, 1, SystemDef.of("nested", w -> new Schedule().run(w))))
                .hasMessageContaining("between ticks");
        assertThat(world.isAlive(world.spawn())).isTrue();
    }
}
