package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Long runs of commands to one table are applied a lane at a time, and must end as the same calls to the world do. */
class CommandRunTest {
    @Component
    record Note(String text, long number, boolean flag, byte small) {}

    private record Step(Consumer<World> direct, Consumer<Commands> commanded) {}

    static LongStream seeds() {
        return LongStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void commandsInTheOrderOfTheTablesGiveTheStateOfDirectCalls(long seed) {
        Rng random = new Rng(seed);
        World direct = new World();
        World commanded = new World();
        for (int round = 0; round < 12; round++) {
            for (int i = random.nextInt(300); i > 0; i--) {
                Object[] parts = {new Position(i, round), new Note("no. " + i, i, i % 2 == 0, (byte) i)};
                direct.spawn(parts);
                commanded.spawn(parts);
            }
            List<Step> steps = steps(direct.query().entities(), random);

            steps.forEach(step -> step.direct().accept(direct));
            commanded.defer(commands -> steps.forEach(step -> step.commanded().accept(commands)));

            assertThat(commanded.query().entities()).isEqualTo(direct.query().entities());
            assertThat(commanded.hash()).isEqualTo(direct.hash());
        }
    }

    /** A round favours some kinds of step, as a system does, and now and then comes back to an entity. */
    private static List<Step> steps(List<Entity> entities, Rng random) {
        List<Step> steps = new ArrayList<>();
        double share = random.nextFloat(0.1f, 1);
        int kinds = 1 + random.nextInt(40) % 9;
        int firstKind = random.nextInt(9);
        for (int i = 0; i < entities.size(); i++) {
            if (random.chance(share)) {
                Entity entity = entities.get(random.chance(0.1) ? Math.max(0, i - random.nextInt(4)) : i);
                steps.add(step((firstKind + random.nextInt(kinds)) % 9, entity, random.nextInt(1000)));
            }
        }
        return steps;
    }

    private static Step step(int kind, Entity entity, int number) {
        return switch (kind) {
            case 0 -> new Step(world -> world.despawn(entity), commands -> commands.despawn(entity));
            case 1 -> set(entity, new Velocity(number, 1));
            case 2 -> set(entity, new Position(number, 2));
            case 3 -> remove(entity, Velocity.class);
            case 4 -> set(entity, new Frozen());
            case 5 -> remove(entity, Frozen.class);
            case 6 -> remove(entity, Note.class);
            case 7 -> set(entity, new Note("changed " + number, number, true, (byte) 1));
            default -> set(entity, new Stunned(number));
        };
    }

    private static Step set(Entity entity, Object value) {
        return new Step(
                world -> {
                    if (world.isAlive(entity)) world.set(entity, value);
                },
                commands -> commands.set(entity, value));
    }

    private static Step remove(Entity entity, Class<?> component) {
        return new Step(world -> world.remove(entity, component), commands -> commands.remove(entity, component));
    }
}
