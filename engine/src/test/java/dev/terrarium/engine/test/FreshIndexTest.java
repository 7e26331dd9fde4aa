package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.MutLookup;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.Occupants;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs with the index first used at that very moment, and with one that was built earlier, as by a painter. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class FreshIndexTest {
    private static final Cell HOME = new Cell(0, 0);
    private static final Cell AWAY = new Cell(5, 5);

    @Parameter
    boolean usedBefore;

    private final World world = new World();
    private final List<Object> seen = new ArrayList<>();

    /** Call it after registering hooks, which then come before anything that the index might register. */
    private void perhapsUse() {
        if (usedBefore) {
            at(HOME);
            world.named("nobody");
        }
    }

    private List<Entity> at(Cell cell) {
        return Occupants.of(world).at(cell);
    }

    @Test
    void anAddHookFindsTheNewcomer() {
        world.hooks().onAdd(Cell.class, (entity, cell, commands) -> seen.addAll(at(cell)));
        world.hooks()
                .onAdd(
                        Name.class,
                        (entity, name, commands) -> seen.add(world.named("hero").orElseThrow()));
        perhapsUse();

        Entity hero = world.spawn(HOME, new Name("hero"));

        assertThat(seen).containsExactly(hero, hero);
    }

    @Test
    void aSetHookFindsTheEntityWhereItHasGone() {
        Entity hero = world.spawn(HOME);
        world.hooks().onSet(Cell.class, (entity, before, after, commands) -> seen.add(List.of(at(before), at(after))));
        perhapsUse();

        world.set(hero, AWAY);

        assertThat(seen).containsExactly(List.of(List.of(), List.of(hero)));
    }

    @Test
    void aRemoveHookStillFindsTheEntityAndNobodyDoesAfterwards() {
        Entity hero = world.spawn(HOME);
        perhapsUse();
        world.hooks().onRemove(Cell.class, (entity, cell, commands) -> seen.addAll(at(cell)));

        world.despawn(hero);

        assertThat(seen).containsExactly(hero);
        assertThat(at(HOME)).isEmpty();
    }

    @Test
    void aRestoreHookFindsTheRestoredPlaces() {
        Entity hero = world.spawn(HOME, new Name("hero"));
        Snapshot snapshot = world.snapshot();
        world.hooks().onRestore(() -> seen.add(List.of(at(HOME), world.named("hero"))));
        perhapsUse();
        world.despawn(hero);

        world.restore(snapshot);

        assertThat(seen).containsExactly(List.of(List.of(hero), Optional.of(hero)));
    }

    @PerEntity
    static Cell queueUp(Cell cell, World world) {
        Cell free = AWAY;
        while (!Occupants.of(world).at(free).isEmpty()) free = new Cell(free.x() + 1, free.y());
        return free;
    }

    @Test
    void aSystemFindsWhatItHasReturnedForEarlierEntities() {
        List<Entity> crowd = world.spawnBatch(100, HOME);
        perhapsUse();

        new Schedule().add(FreshIndexTestSystems.QUEUE_UP).run(world);

        assertThat(crowd).allMatch(entity -> at(new Cell(5 + entity.index(), 5)).equals(List.of(entity)));
    }

    @PerWorld
    void rename(MutLookup<Name> names, World itsWorld) {
        names.set(itsWorld.query(Name.class).single(), new Name("king"));
        seen.add(itsWorld.named("king").isPresent());
    }

    @Test
    void aSystemFindsWhatItHasSetThroughALookup() {
        world.spawn(new Name("hero"));
        perhapsUse();

        new Schedule().add(FreshIndexTestSystems.rename(this)).run(world);

        assertThat(seen).containsExactly(true);
    }

    @Test
    void aLoopOverLanesFindsWhatItHasWritten() {
        Entity hero = world.spawn(HOME);
        perhapsUse();

        world.query(Cell.class).forEachChunk(chunk -> {
            int[] x = chunk.lane(Cell.class, "x", int[].class);
            x[0] = 1;
            seen.addAll(at(new Cell(1, 0)));
            x[0] = 2;
        });

        assertThat(seen).containsExactly(hero);
        assertThat(at(new Cell(2, 0))).containsExactly(hero);
    }
}
