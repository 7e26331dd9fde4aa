package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Hooks;
import dev.terrarium.ecs.Mut;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.PerEntity;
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
    void aHookThatReplacesAValueNeverOvertakesOtherHooks() {
        world.hooks()
                .onSet(
                        Stunned.class,
                        (entity, before, after, commands) ->
                                world.set(entity, new Stunned(Math.min(10, after.turns()))));
        world.hooks().onAdd(Frozen.class, (entity, value, commands) -> world.set(entity, new Stunned(5)));
        logHooks(Stunned.class);

        world.set(world.spawn(new Frozen(), new Stunned(1)), new Stunned(99));

        assertThat(log)
                .containsExactly(
                        "add Stunned[turns=5]",
                        "Stunned[turns=5] to Stunned[turns=99]",
                        "Stunned[turns=99] to Stunned[turns=10]");
    }

    @Test
    void aRenameThatAHookRevertsLeavesTheOldNameFindable() {
        world.hooks().onSet(Name.class, (entity, before, after, commands) -> world.set(entity, new Name("fixed")));
        Entity entity = world.spawn(new Name("fixed"));
        world.named("fixed");

        world.set(entity, new Name("other"));

        assertThat(world.named("fixed")).contains(entity);
    }

    @PerEntity
    static void writeBothWays(Entity self, Mut<Health> health, World world) {
        health.set(new Health(1));
        world.set(self, new Health(2));
    }

    @Test
    void aValueWrittenBothDirectlyAndThroughTheWorldIsAnnouncedOnce() {
        Entity entity = world.spawn(new Health(0));
        logHooks(Health.class);

        Ticks.run(world, 1, HookTestSystems.WRITE_BOTH_WAYS);
        world.query(Health.class).forEachChunk(chunk -> {
            chunk.lane(Health.class, "points", int[].class)[chunk.from()] = 3;
            world.set(entity, new Health(4));
        });

        assertThat(log).containsExactly("Health[points=0] to Health[points=2]", "Health[points=2] to Health[points=4]");
    }

    @PerEntity
    static Targets aimAtANewcomer(Commands commands) {
        return new Targets(commands.spawn());
    }

    @Test
    void aHooksCommandsReachAnEntityThatTheSystemIsYetToSpawn() {
        Entity hunter = world.spawn(new Targets(Entity.NONE));
        world.hooks()
                .onSet(Targets.class, (entity, before, after, commands) -> commands.set(after.target(), new Marked()));

        Ticks.run(world, 1, HookTestSystems.AIM_AT_A_NEWCOMER);

        assertThat(world.query(Marked.class).single())
                .isEqualTo(world.get(hunter, Targets.class).target());
    }

    @Test
    void aHookThatThrowsAfterASystemIsReportedWithItsEntity() {
        world.spawn();
        world.spawn(new Stunned(1));
        world.hooks().onRemove(Stunned.class, (entity, value, commands) -> {
            throw new IllegalStateException("no");
        });

        assertThatThrownBy(() -> Ticks.run(world, 1, MotionSystems.RECOVER))
                .hasMessageStartingWith("Motion.recover failed on Entity[1v1] at tick 1");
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
