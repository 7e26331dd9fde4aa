package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Inspector;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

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

    @Test
    void anAddHookFindsTheTimersRunning() {
        world.hooks()
                .onAdd(Position.class, (each, position, commands) -> seen.add(world.ticksLeft(each, Velocity.class)));

        world.setFor(entity, MOVER, 5);

        assertThat(seen).containsExactly(OptionalInt.of(5));
    }

    @Test
    void aRemoveHookStillFindsTheWholeBundle() {
        world.set(entity, MOVER);
        world.hooks().onRemove(Velocity.class, (each, velocity, commands) -> seen.add(world.get(each, Mover.class)));

        world.remove(entity, Mover.class);

        assertThat(seen).containsExactly(MOVER);
        assertThat(world.inspect().components(entity))
                .extracting(Inspector.Value::value)
                .containsExactly(new Health(1));
    }
}
