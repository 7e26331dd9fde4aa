package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Added;
import dev.terrarium.ecs.Changed;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.MutLookup;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Removed;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangeTest {
    static final class Watcher {
        final List<String> seen = new ArrayList<>();

        @PerEntity
        @Changed(Health.class)
        void changed(Health health) {
            seen.add("changed " + health.points());
        }

        @PerWorld
        void added(@Added(Poison.class) Query poisoned, Removed<Poison> cured) {
            poisoned.forEach(entity -> seen.add("added " + entity.index()));
            cured.forEach(entity -> seen.add("removed " + entity.index()));
        }
    }

    private final World world = new World();
    private final Watcher watcher = new Watcher();
    private final SystemDef changed = ChangeTest_WatcherSystems.changed(watcher);

    @PerEntity
    static Health healToThree(Health health) {
        return new Health(Math.min(3, health.points() + 1));
    }

    @PerEntity
    @Changed(Health.class)
    static Health echo(Health health) {
        return new Health(health.points() + 1);
    }

    @PerEntity
    static void weaken(Targets targets, MutLookup<Health> health) {
        health.set(targets.target(), new Health(1));
    }

    @Test
    void aReaderBeforeTheWriterSeesEachRealChangeOnce() {
        world.spawn(new Health(1));
        Ticks.run(world, 6, changed, ChangeTestSystems.HEAL_TO_THREE);

        assertThat(watcher.seen).containsExactly("changed 1", "changed 2", "changed 3");
    }

    @Test
    void aReaderThatSitsOutFiveTicksStillSeesTheChange() {
        Entity entity = world.spawn(new Health(1));
        Ticks.run(world, 1, changed);
        world.setEnabled(changed, false);
        world.set(entity, new Health(2));
        Ticks.run(world, 5, changed);
        world.setEnabled(changed, true);
        Ticks.run(world, 2, changed);

        assertThat(watcher.seen).containsExactly("changed 1", "changed 2");
    }

    @Test
    void movingTablesOrWritingTheSameValueIsNoChange() {
        Entity entity = world.spawn(new Health(1));
        world.spawn(new Targets(entity));
        Ticks.run(world, 1, changed);
        world.set(entity, new Frozen());
        world.set(entity, new Health(1));
        Ticks.run(world, 1, ChangeTestSystems.WEAKEN, changed);
        assertThat(watcher.seen).hasSize(1);

        world.set(entity, new Health(5));
        Ticks.run(world, 2, changed, ChangeTestSystems.WEAKEN);
        assertThat(watcher.seen).containsExactly("changed 1", "changed 5", "changed 1");
    }

    @Test
    void aSystemDoesNotSeeItsOwnWritesButOthersDo() {
        world.spawn(new Health(0));
        Ticks.run(world, 4, changed, ChangeTestSystems.ECHO);

        assertThat(watcher.seen).containsExactly("changed 0", "changed 1");
    }

    @Test
    void additionsAndRemovalsAreSeenOnceHoweverTheyHappen() {
        SystemDef added = ChangeTest_WatcherSystems.added(watcher);
        List<Entity> all = world.spawnBatch(3, new Poison(1));
        world.setFor(all.get(2), new Poison(2), 1);
        Ticks.run(world, 1, added);
        world.remove(all.get(0), Poison.class);
        world.despawn(all.get(1));
        Ticks.run(world, 3, added);

        assertThat(watcher.seen)
                .containsExactly("added 0", "added 1", "added 2", "removed 2", "removed 0", "removed 1");
    }

    @Test
    void anUntrackedComponentSaysHowToTrackIt() {
        assertThatThrownBy(() -> world.query().changedSince(0, Position.class))
                .hasMessageContaining("@Component(tracked = true)");
    }
}
