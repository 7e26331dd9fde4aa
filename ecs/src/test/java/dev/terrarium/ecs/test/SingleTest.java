package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Changed;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Single;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.With;
import dev.terrarium.ecs.Without;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SingleTest {
    @Component
    record Player() {}

    private final World world = new World();
    private final List<Object> seen = new ArrayList<>();

    @PerEntity
    static Position gather(Position at, @With(Player.class) Single<Position> player) {
        return new Position(player.get().x() + 1, at.y());
    }

    @PerWorld
    void look(@With(Player.class) Single<Mover> player, @Without(Player.class) Single<Position> other) {
        seen.addAll(List.of(player.entity(), player.get(), other.find()));
    }

    @PerWorld
    void notice(@Changed(Health.class) Single<Health> hurt) {
        seen.add(hurt.find());
    }

    @PerWorld
    void check(Single<Health> only) {
        seen.add(only.isPresent());
    }

    @Test
    void isPresentTellsWhetherAnEntityMatches() {
        Ticks.run(world, 1, SingleTestSystems.check(this));
        world.spawn(new Health(3));
        Ticks.run(world, 1, SingleTestSystems.check(this));

        assertThat(seen).containsExactly(false, true);
    }

    @Test
    void everyEntityGetsTheValueFromBeforeTheSystem() {
        Entity player = world.spawn(new Position(5, 0), new Player());
        List<Entity> others = world.spawnBatch(3, Position.ORIGIN, new Player(), new Frozen());
        others.forEach(other -> world.remove(other, Player.class));

        Ticks.run(world, 2, SingleTestSystems.GATHER);

        assertThat(world.get(player, Position.class).x()).isEqualTo(7);
        assertThat(others).allMatch(other -> world.get(other, Position.class).x() == 7);
    }

    @Test
    void aBundleGivesSeveralComponentsAndFindGivesNoneForNobody() {
        Mover mover = new Mover(new Position(1, 2), new Velocity(3, 4));
        Entity player = world.spawn(mover, new Player());

        Ticks.run(world, 1, SingleTestSystems.look(this));

        assertThat(seen).containsExactly(player, mover, Optional.empty());
    }

    @Test
    void noMatchIsAnErrorThatNamesTheSystemAndTheRemedy() {
        world.spawn(Position.ORIGIN);
        world.spawn(Position.ORIGIN, new Player(), new Disabled());

        assertThatThrownBy(() -> Ticks.run(world, 1, SingleTestSystems.GATHER))
                .hasMessageContainingAll("SingleTest.gather", "Position", "Player", "there is none", "call find");
    }

    @Test
    void askingForAnAbsentEntityPointsToIsPresent() {
        assertThatThrownBy(() -> Ticks.run(world, 1, SingleTestSystems.look(this)))
                .hasMessageContainingAll("there is none", "check isPresent before calling entity");
    }

    @Test
    void severalMatchesAreAnErrorThatCountsThem() {
        world.spawn(Position.ORIGIN, new Velocity(0, 0), new Player());
        world.spawnBatch(3, Position.ORIGIN);

        assertThatThrownBy(() -> Ticks.run(world, 1, SingleTestSystems.look(this)))
                .hasMessageContainingAll("SingleTest.look", "without [Player]", "there are 3");
    }

    @Test
    void aChangeFilterMatchesOnlyOnceForEachChange() {
        world.spawn(new Health(3));

        Ticks.run(world, 2, SingleTestSystems.notice(this));

        assertThat(seen).containsExactly(Optional.of(new Health(3)), Optional.empty());
    }

    @Test
    void itWaitsForAWriterOfItsComponentAndLetsItsOwnSystemBeSplit() {
        SystemDef look = SingleTestSystems.look(this);
        Schedule schedule = new Schedule().add(SingleTestSystems.GATHER, look);

        assertThat(schedule.conflict(SingleTestSystems.GATHER, look))
                .get()
                .asString()
                .contains("writes Position");
        assertThat(schedule.plan()).doesNotContain("never split");
    }
}
