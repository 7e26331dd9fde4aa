package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Mut;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.SystemException;
import dev.terrarium.ecs.With;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandsTest {
    @Resource
    record Kills(int count) {}

    private final World world = new World();

    @PerEntity
    @With(Health.class)
    static void shoot(Entity enemy, @With(Velocity.class) Query bullets, Mut<Kills> kills, Commands commands) {
        bullets.forEach(bullet -> {
            if (commands.despawn(bullet)) {
                commands.despawn(enemy);
                kills.set(new Kills(kills.get().count() + 1));
            }
        });
    }

    @PerEntity
    static Health failOnTheSecond(Entity self, Health health, Commands commands) {
        commands.despawn(self);
        commands.spawn(new Frozen());
        if (health.points() == 1) throw new ArithmeticException("boom");
        return new Health(50);
    }

    @Test
    void oneBulletKillsOneOfTwoEnemies() {
        world.spawnBatch(2, new Health(1));
        world.spawn(new Velocity(0, 0));
        world.setResource(new Kills(0));

        Ticks.run(world, 1, CommandsTestSystems.SHOOT);

        assertThat(world.resource(Kills.class).count()).isOne();
        assertThat(world.entityCount()).isOne();
    }

    @Test
    void despawningWhileIteratingVisitsEachOnce() {
        List<Entity> all = world.spawnBatch(10, new Position(0, 0), new Frozen());
        List<Entity> visited = new ArrayList<>();

        world.defer(commands -> world.query(Position.class).forEach(entity -> {
            visited.add(entity);
            commands.remove(entity, Frozen.class);
            commands.despawn(all.get(9 - all.indexOf(entity)));
        }));

        assertThat(visited).isEqualTo(all);
        assertThat(world.entityCount()).isZero();
    }

    @Test
    void aDespawnAndAnEditInEitherOrderLeaveItDead() {
        Entity first = world.spawn();
        Entity second = world.spawn();

        world.defer(commands -> {
            commands.despawn(first);
            commands.set(first, new Frozen());
            commands.setFor(first, new Stunned(1), 1);
            commands.setParent(second, first);
            commands.set(second, new Frozen());
            commands.despawn(second);
        });

        assertThat(world.entityCount()).isZero();
    }

    @Test
    void aSpawnedHandleCanBeCommandedAndReferredToBeforeItIsAlive() {
        Entity hunter = world.spawn(new Targets(Entity.NONE));
        List<Entity> made = new ArrayList<>();

        world.defer(commands -> {
            Entity prey = commands.spawn(new Position(0, 0));
            made.add(prey);
            assertThat(world.isAlive(prey)).isFalse();
            world.set(hunter, new Targets(prey));
            commands.set(prey, new Health(3));
            commands.setParent(prey, hunter);
        });

        assertThat(world.get(made.get(0), Health.class)).isEqualTo(new Health(3));
        assertThat(world.children(hunter)).isEqualTo(made);
        assertThat(world.referrers(made.get(0), Targets.class)).containsExactly(hunter);
    }

    @Test
    void aSystemThatThrowsKeepsItsWritesAndLosesItsCommands() {
        List<Entity> all = world.spawnBatch(3, Health::new);

        SystemException thrown = catchThrowableOfType(
                SystemException.class, () -> Ticks.run(world, 1, CommandsTestSystems.FAIL_ON_THE_SECOND));

        assertThat(thrown)
                .hasMessage(
                        "CommandsTest.failOnTheSecond failed on Entity[1v1] at tick 1: java.lang.ArithmeticException: boom");
        assertThat(thrown.entity()).contains(all.get(1));
        assertThat(all.stream().map(entity -> world.get(entity, Health.class).points()))
                .containsExactly(50, 1, 2);
        assertThat(world.entityCount()).isEqualTo(3);
        world.defer(commands -> assertThat(commands.despawn(all.get(0))).isTrue());
    }

    @Test
    void theHandleOfADroppedSpawnIsNeverIssuedAgain() {
        Entity hunter = world.spawn(new Targets(Entity.NONE));
        List<Entity> promised = new ArrayList<>();
        assertThatThrownBy(() -> world.defer(commands -> {
                    promised.add(commands.spawn());
                    world.set(hunter, new Targets(promised.get(0)));
                    throw new IllegalStateException("stop");
                }))
                .hasMessage("stop");

        assertThat(world.spawnBatch(5)).doesNotContainAnyElementsOf(promised);
        assertThat(world.has(hunter, Targets.class)).isFalse();
    }

    @Test
    void aFailingCommandDoesNotStopTheRest() {
        Entity entity = world.spawn();

        assertThatThrownBy(() -> world.defer(commands -> {
                    commands.setParent(entity, entity);
                    commands.set(entity, new Frozen());
                }))
                .hasMessageContaining("cycle");

        assertThat(world.has(entity, Frozen.class)).isTrue();
    }

    @Test
    void commandsThatAreKeptTooLongAreRefused() {
        List<Commands> kept = new ArrayList<>();
        world.defer(kept::add);

        assertThatThrownBy(() -> kept.get(0).spawn()).hasMessageContaining("applied already");
    }
}
