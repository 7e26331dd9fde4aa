package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Bundle;
import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Spawner;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a spawn is commanded, the world ends as if it had been spawned directly. */
class WaitingSpawnTest {
    @Component
    record Label(String text, List<Integer> marks) {}

    @Bundle
    record Patient(Position position, Health health, Poison poison, Label label) {}

    @Bundle
    record Nested(Mover mover, Frozen frozen) {}

    private final World world = new World();

    private static Object[] parts(Rng random) {
        Position position = new Position(random.nextInt(100), 0);
        Velocity velocity = new Velocity(random.nextInt(100), 1);
        Label label = new Label("no. " + random.nextInt(9), List.of(random.nextInt(9)));
        return random.pick(List.of(
                new Object[] {position, velocity},
                new Object[] {velocity, position},
                new Object[] {position, velocity, label},
                new Object[] {position, new Stunned(2)},
                new Object[] {},
                new Object[] {new Mover(position, velocity)},
                new Object[] {new Patient(position, new Health(3), new Poison(1), label)},
                new Object[] {new Nested(new Mover(position, velocity), new Frozen())},
                new Object[] {Prefab.of(velocity), position}));
    }

    @SuppressWarnings("unchecked") // The class is the bundle's own.
    private static <B> void throughSpawner(Commands commands, B bundle) {
        commands.spawner((Class<B>) bundle.getClass()).spawn(bundle);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void spawnsOfManyKindsInAnyOrderGiveTheStateOfDirectOnes(long seed) {
        World direct = new World();
        Rng random = new Rng(seed);
        for (int round = 0; round < 20; round++) {
            List<Object[]> spawns = Stream.generate(() -> parts(random))
                    .limit(random.nextInt(60))
                    .toList();
            spawns.forEach(direct::spawn);
            world.defer(commands -> spawns.forEach(parts -> {
                if (parts.length == 1 && random.chance(0.5)) throughSpawner(commands, parts[0]);
                else commands.spawn(parts);
            }));
            for (Entity entity : direct.query().entities()) {
                if (random.chance(0.3)) assertThat(world.despawn(entity)).isEqualTo(direct.despawn(entity));
            }

            assertThat(world.snapshot().firstDifference(direct.snapshot())).isEmpty();
        }
    }

    @Test
    void aSpawnersEntityWaitsAndCanBeCommandedAtOnce() {
        world.defer(commands -> {
            Entity entity = commands.spawner(Mover.class).spawn(new Mover(Position.ORIGIN, new Velocity(1, 2)));
            commands.set(entity, new Frozen());
            assertThat(world.isAlive(entity)).isFalse();
        });

        assertThat(world.get(world.query(Frozen.class).single(), Velocity.class))
                .isEqualTo(new Velocity(1, 2));
    }

    @Test
    void aSpawnerIsRefusedOnceItsCommandsHaveBeenApplied() {
        List<Spawner<Mover>> kept = new ArrayList<>();
        world.defer(commands -> kept.add(commands.spawner(Mover.class)));

        assertThatThrownBy(() -> kept.get(0).spawn(new Mover(Position.ORIGIN, new Velocity(0, 0))))
                .hasMessageContaining("have been applied already");
    }

    @Test
    void aRefusedValueTakesNoIdAndLeavesTheOtherSpawns() {
        world.defer(commands -> {
            commands.spawn(new Position(1, 1), new Label("first", List.of()));
            assertThatThrownBy(() -> commands.spawn(new Position(2, 2), new Label(null, List.of())))
                    .hasMessageContaining("Label.text");
            assertThat(commands.spawn(new Position(3, 3), new Label("last", List.of()))
                            .index())
                    .isEqualTo(1);
        });

        assertThat(world.query(Label.class).entities())
                .extracting(entity -> world.get(entity, Position.class).x())
                .containsExactly(1f, 3f);
    }

    @Test
    void aHookThatThrowsLosesOnlyItsOwnSpawns() {
        world.hooks().onAdd(Frozen.class, (entity, tag, commands) -> commands.spawn(new Position(1, 0)));
        world.hooks().onAdd(Frozen.class, (entity, tag, commands) -> {
            commands.spawn(new Position(2, 0));
            throw new IllegalStateException("no");
        });
        world.hooks().onAdd(Frozen.class, (entity, tag, commands) -> commands.spawn(new Position(3, 0)));

        assertThatThrownBy(() -> world.spawn(new Frozen())).hasMessage("no");

        assertThat(world.query(Position.class).entities())
                .extracting(entity -> world.get(entity, Position.class).x())
                .containsExactly(1f, 3f);
    }

    @Test
    void aListIsCopiedWhenTheSpawnIsCommanded() {
        List<Integer> marks = new ArrayList<>(List.of(1));
        world.defer(commands -> {
            commands.spawn(new Label("a", marks));
            marks.add(2);
        });

        assertThat(world.get(world.query().single(), Label.class).marks()).containsExactly(1);
    }
}
