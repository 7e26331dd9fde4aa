package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.SystemGroup;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SystemGroupTest {
    @Resource
    enum Phase {
        MENU,
        PLAYING
    }

    static final class Diary {
        final List<String> entries = new ArrayList<>();

        @PerWorld
        void wake() {
            entries.add("wake");
        }

        @PerWorld
        static void breathe() {}

        @PerWorld
        void eat() {
            entries.add("eat");
        }
    }

    static final class Odd {
        private Odd() {}

        @PerWorld
        static void all() {}
    }

    private final World world = new World();
    private final Diary diary = new Diary();
    private final SystemGroup day = SystemGroupTest_DiarySystems.all(diary);

    private static List<String> names(List<SystemDef> systems) {
        return systems.stream().map(SystemDef::name).toList();
    }

    @Test
    void aClassesSystemsAreGroupedInTheOrderDeclared() {
        assertThat(MotionSystems.ALL.systems()).containsExactly(MotionSystems.MOVE, MotionSystems.RECOVER);
        assertThat(names(day.systems())).containsExactly("Diary.wake", "Diary.breathe", "Diary.eat");
    }

    @Test
    void aSystemCalledAllKeepsItsConstant() {
        SystemDef system = SystemGroupTest_OddSystems.ALL;

        assertThat(system.name()).isEqualTo("Odd.all");
    }

    @Test
    void membersShareAStage() {
        assertThat(names(new Schedule()
                        .add(day)
                        .add(MotionSystems.ALL.in(Stage.FIRST))
                        .systems()))
                .startsWith("Motion.move", "Motion.recover");
    }

    @Test
    void membersShareAnOrder() {
        assertThat(names(new Schedule()
                        .add(day.after(MotionSystems.ALL))
                        .add(MotionSystems.ALL)
                        .systems()))
                .containsExactly("Motion.move", "Motion.recover", "Diary.wake", "Diary.breathe", "Diary.eat");
    }

    @Test
    void membersShareAState() {
        Schedule schedule = new Schedule().add(day.inState(Phase.PLAYING));
        world.setResource(Phase.MENU);
        schedule.run(world);
        world.setResource(Phase.PLAYING);
        schedule.run(world);

        assertThat(diary.entries).containsExactly("wake", "eat");
    }

    @Test
    void aConditionIsTestedBeforeEachMember() {
        new Schedule().add(day.when(any -> diary.entries.isEmpty())).run(world);

        assertThat(diary.entries).containsExactly("wake");
    }

    @Test
    void aMemberCanBeLeftOut() {
        assertThat(MotionSystems.ALL.without(MotionSystems.MOVE).systems()).containsExactly(MotionSystems.RECOVER);
        assertThatThrownBy(() -> day.without(MotionSystems.MOVE)).hasMessageContaining("no system named Motion.move");
    }

    @Test
    void noMemberIsAddedIfOneIsRefused() {
        Schedule schedule = new Schedule().add(MotionSystems.RECOVER);

        assertThatThrownBy(() -> schedule.add(MotionSystems.ALL)).hasMessageContaining("Motion.recover");
        assertThat(schedule.systems()).containsExactly(MotionSystems.RECOVER);
    }
}
