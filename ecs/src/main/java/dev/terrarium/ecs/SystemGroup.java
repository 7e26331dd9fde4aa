package dev.terrarium.ecs;

import dev.terrarium.ecs.schedule.Naming;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Several systems, to be placed and added at once. It is immutable, and each method does to every member what the method of that
 * name does to a {@link SystemDef}. The members run in the order given, unless their own stages, orders or priorities differ.
 *
 * <p>For a class {@code Combat} the processor writes {@code CombatSystems.ALL}, which has its systems in the order declared.
 *
 * <pre>{@code
 * schedule.add(CombatSystems.ALL.inState(Phase.PLAYING).after(MotionSystems.MOVE));
 * }</pre>
 */
public final class SystemGroup {
    private final List<SystemDef> systems;

    private SystemGroup(List<SystemDef> systems) {
        this.systems = systems;
    }

    /** A group of these systems. */
    public static SystemGroup of(SystemDef... systems) {
        return new SystemGroup(List.of(systems));
    }

    /** The members, in order. */
    public List<SystemDef> systems() {
        return systems;
    }

    /** This group less some members, so that they can be placed differently. Throws for a system that is not in it. */
    public SystemGroup without(SystemDef... members) {
        List<SystemDef> rest = new ArrayList<>(systems);
        for (SystemDef member : members) {
            if (!rest.removeIf(each -> Naming.isSame(each.task(), member.task()))) {
                throw new IllegalArgumentException(
                        "The group has no system named " + member + ". It has " + systems + ".");
            }
        }
        return new SystemGroup(List.copyOf(rest));
    }

    /** Each in this stage. */
    public SystemGroup in(Stage stage) {
        return each(system -> system.in(stage));
    }

    /** Each with this priority. */
    public SystemGroup priority(int priority) {
        return each(system -> system.priority(priority));
    }

    /** Each before these systems. */
    public SystemGroup before(SystemDef... others) {
        return each(system -> system.before(others));
    }

    /** Each before all of the other group. */
    public SystemGroup before(SystemGroup others) {
        return each(system -> system.before(others));
    }

    /** Each after these systems. */
    public SystemGroup after(SystemDef... others) {
        return each(system -> system.after(others));
    }

    /** Each after all of the other group. */
    public SystemGroup after(SystemGroup others) {
        return each(system -> system.after(others));
    }

    /** Each only when the condition holds. It is tested anew just before each would run. */
    public SystemGroup when(Predicate<World> condition) {
        return each(system -> system.when(condition));
    }

    /** Each only in ticks whose number is a multiple of {@code ticks}. */
    public SystemGroup every(int ticks) {
        return each(system -> system.every(ticks));
    }

    /** Each only in ticks that begin in this state. */
    public SystemGroup inState(Enum<?> state) {
        return each(system -> system.inState(state));
    }

    /** Each once, on entering this state. */
    public SystemGroup onEnter(Enum<?> state) {
        return each(system -> system.onEnter(state));
    }

    /** Each once, on leaving this state. */
    public SystemGroup onExit(Enum<?> state) {
        return each(system -> system.onExit(state));
    }

    /** Each also while the game is paused. */
    public SystemGroup evenWhenPaused() {
        return each(SystemDef::evenWhenPaused);
    }

    private SystemGroup each(UnaryOperator<SystemDef> change) {
        return new SystemGroup(systems.stream().map(change).toList());
    }

    @Override
    public String toString() {
        return systems.toString();
    }
}
