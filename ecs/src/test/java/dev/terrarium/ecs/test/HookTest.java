package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Hooks;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HookTest {
    private final World world = new World();
    private final List<String> log = new ArrayList<>();

    private <T> void logHooks(Class<T> type) {
        world.hooks().onAdd(type, (entity, value, commands) -> log.add("add " + value));
        world.hooks().onSet(type, (entity, before, after, commands) -> log.add(before + " to " + after));
        world.hooks().onRemove(type, (entity, value, commands) -> log.add("remove " + value));
    }

    @Test
    void aSystemsOwnWritesFireSetHooksInBothStorages() {
        world.setResource(new Wind(0));
        world.spawn(new Position(0, 0), new Velocity(1, 0), new Stunned(2));
        world.spawn(new Position(5, 5), new Velocity(0, 0));
        logHooks(Position.class);
        logHooks(Stunned.class);

        Ticks.run(world, 2, MotionSystems.MOVE, MotionSystems.RECOVER);

        assertThat(log)
                .containsExactly(
                        "Position[x=0.0, y=0.0] to Position[x=1.0, y=0.0]",
                        "Stunned[turns=2] to Stunned[turns=1]",
                        "Position[x=1.0, y=0.0] to Position[x=2.0, y=0.0]",
                        "remove Stunned[turns=1]");
    }

    @Test
    void aRemovalHookMayEditItsOwnDyingEntity() {
        logHooks(Stunned.class);
        world.hooks().onRemove(Stunned.class, (entity, value, commands) -> {
            world.set(entity, new Position(9, 9));
            commands.set(entity, new Frozen());
            commands.remove(entity, Stunned.class);
        });
        world.despawn(world.spawn(new Stunned(1), Position.ORIGIN));

        assertThat(log).containsExactly("add Stunned[turns=1]", "remove Stunned[turns=1]");
        assertThat(world.query().count()).isZero();
    }

    @Test
    void anAddHookMayDespawnItsOwnEntity() {
        world.hooks().onAdd(Frozen.class, (entity, value, commands) -> commands.despawn(entity));
        logHooks(Stunned.class);

        Entity entity = world.spawn(new Frozen(), new Stunned(1));

        assertThat(world.isAlive(entity)).isFalse();
        assertThat(log).containsExactly("add Stunned[turns=1]", "remove Stunned[turns=1]");
        assertThat(world.query(Stunned.class).count()).isZero();
    }

    @Test
    void aThrowingHookLosesItsCommandsAndTheOperationCompletes() {
        Entity entity = world.spawn(new Stunned(1));
        Entity child = world.spawn(new Stunned(2));
        world.setParent(child, entity);
        Hooks.Subscription faulty = world.hooks().onRemove(Stunned.class, (dying, value, commands) -> {
            commands.spawn();
            world.spawn();
        });
        logHooks(Stunned.class);

        assertThatThrownBy(() -> world.despawn(entity)).hasMessageContaining("Use the Commands that the hook is given");

        assertThat(log).containsExactly("remove Stunned[turns=2]", "remove Stunned[turns=1]");
        assertThat(world.entityCount()).isZero();
        faulty.cancel();
        assertThat(world.despawn(world.spawn(new Stunned(3)))).isTrue();
    }

    @Test
    void aSetHooksCommandsWaitForTheEndOfAnIteration() {
        world.spawnBatch(3, Health::new);
        world.hooks().onSet(Health.class, (entity, before, after, commands) -> commands.despawn(entity));

        world.query(Health.class).forEach(entity -> world.set(entity, new Health(1)));

        assertThat(world.get(world.query().single(), Health.class)).isEqualTo(new Health(1));
    }

    @Test
    void aRestoreFiresOnlyItsOwnNotice() {
        Snapshot empty = world.snapshot();
        world.spawn(new Stunned(1));
        logHooks(Stunned.class);
        world.hooks().onRestore(() -> log.add("restored with " + world.entityCount()));

        world.restore(empty);

        assertThat(log).containsExactly("restored with 0");
    }
}
