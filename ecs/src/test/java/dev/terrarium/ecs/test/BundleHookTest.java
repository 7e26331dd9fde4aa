package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Inspector;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BundleHookTest {
    private static final Mover MOVER = new Mover(new Position(1, 2), new Velocity(3, 4));

    private final World world = new World();
    private final Entity entity = world.spawn(new Health(1));
    private final List<Object> seen = new ArrayList<>();

    @Test
    void anAddHookFindsTheWholeBundle() {
        world.hooks().onAdd(Position.class, (each, position, commands) -> seen.add(world.get(each, Mover.class)));

        world.set(entity, MOVER);

        assertThat(seen).containsExactly(MOVER);
    }

    @Test
    void anAddHookFindsTheValuesThatACommandedBundleReplaces() {
        world.set(entity, new Velocity(0, 0));
        world.hooks().onAdd(Position.class, (each, position, commands) -> seen.add(world.get(each, Mover.class)));

        world.defer(commands -> commands.set(entity, MOVER));

        assertThat(seen).containsExactly(MOVER);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void timersStartAfterTheAddHooks(boolean commanded) {
        world.hooks()
                .onAdd(Position.class, (each, position, commands) -> seen.add(world.ticksLeft(each, Position.class)));

        for (Object value : List.of(MOVER, Position.ORIGIN)) {
            Entity timed = world.spawn();
            if (commanded) {
                world.defer(commands -> commands.setFor(timed, value, 5));
            } else {
                world.setFor(timed, value, 5);
            }
            assertThat(world.ticksLeft(timed, Position.class)).hasValue(5);
        }

        assertThat(seen).containsExactly(OptionalInt.empty(), OptionalInt.empty());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRemoveHookFindsOnlyTheComponentsThatHaveYetToGo(boolean commanded) {
        world.set(entity, MOVER);
        world.hooks().onRemove(Position.class, (each, position, commands) -> seen.add(world.has(each, Velocity.class)));
        world.hooks().onRemove(Velocity.class, (each, velocity, commands) -> seen.add(world.has(each, Position.class)));

        if (commanded) {
            world.defer(commands -> commands.remove(entity, Mover.class));
        } else {
            world.remove(entity, Mover.class);
        }

        assertThat(seen).containsExactly(true, false);
        assertThat(world.inspect().components(entity))
                .extracting(Inspector.Value::value)
                .containsExactly(new Health(1));
    }
}
