package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class SystemNameTest {
    private static final SystemDef A = dev.terrarium.ecs.test.a.RulesSystems.UPDATE;
    private static final SystemDef B = dev.terrarium.ecs.test.b.RulesSystems.UPDATE;
    private static final String QUALIFIED_B = "dev.terrarium.ecs.test.b.Rules.update";
    private static final SystemDef OTHER = SystemDef.of("other", world -> {});

    private final World world = new World();

    private List<String> spawnedBy(Schedule schedule) {
        schedule.run(world);
        List<String> names = world.query().entities().stream()
                .map(entity -> world.get(entity, Name.class).value())
                .toList();
        world.query().despawnAll();
        return names;
    }

    private static List<String> order(SystemDef... systems) {
        return new Schedule()
                .add(systems).systems().stream().map(SystemDef::name).toList();
    }

    @Test
    void namesakesFromTwoPackagesBothRun() {
        assertThat(spawnedBy(new Schedule().add(A).add(B))).containsExactly("a", "b");
    }

    @Test
    void theFirstNamesakeKeepsTheShortName() {
        assertThat(order(A, B)).containsExactly("Rules.update", QUALIFIED_B);
    }

    @Test
    void namesakesCanBeOrderedByEachOther() {
        assertThat(spawnedBy(new Schedule().add(A.after(B), B))).containsExactly("b", "a");
    }

    @Test
    void anOrderMeansOnlyTheNamesakeThatItNames() {
        assertThat(order(OTHER.after(A), A, B)).containsExactly("Rules.update", "other", QUALIFIED_B);
    }

    @Test
    void theSecondNamesakeCannotBeAddedTwice() {
        assertThatThrownBy(() -> new Schedule().add(A, B, B))
                .hasMessageContaining("already has a system named Rules.update");
    }

    @Test
    void removingANamesakeLeavesTheOther() {
        Schedule schedule = new Schedule().add(A, B).remove(B);

        assertThat(schedule.contains(B)).isFalse();
        assertThat(spawnedBy(schedule)).containsExactly("a");
    }

    @Test
    void aReplacedNamesakeKeepsItsName() {
        assertThat(new Schedule().add(A, B).remove(A).replace(B, B.every(2)).systems())
                .extracting(SystemDef::name)
                .containsExactly(QUALIFIED_B);
    }

    @Test
    void aNamesakeIsDisabledAloneBeforeTheFirstTick() {
        world.setEnabled(B, false);

        assertThat(spawnedBy(new Schedule().add(A, B))).containsExactly("a");
        assertThat(List.of(world.isEnabled(A), world.isEnabled(B))).containsExactly(true, false);
    }

    @Test
    void aNamesakeIsDisabledAloneInPlay() {
        Schedule schedule = new Schedule().add(A, B);
        spawnedBy(schedule);

        world.setEnabled(B, false);

        assertThat(spawnedBy(schedule)).containsExactly("a");
    }

    @Test
    void anOrderHoldsAcrossARenaming() {
        assertThat(order(OTHER.after(A), A.named("first").named("second"))).containsExactly("second", "other");
    }

    @Test
    void anOrderMeansTheOriginalAloneIfThatIsThere() {
        assertThat(order(OTHER.after(A), A, A.named("again"))).containsExactly("Rules.update", "other", "again");
    }

    @Test
    void aCopyThatFollowsItsAbsentOriginalIsNoCycle() {
        assertThat(order(A.named("one").after(A), A.named("two").after(A))).containsExactly("one", "two");
    }

    @Test
    void anOrderHoldsForWhatHasTakenASystemsPlace() {
        assertThat(order(OTHER.after(A), SystemDef.of("Rules.update", any -> {})))
                .containsExactly("Rules.update", "other");
    }

    @Test
    void aRelianceHoldsAcrossARenaming() {
        assertThatThrownBy(() -> order(A.named("detect"), MotionSystems.MOVE, OTHER.relyingOn(A, Position.class)))
                .hasMessageContaining("Motion.move writes Position between detect and other");
    }
}
