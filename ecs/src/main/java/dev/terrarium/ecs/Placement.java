package dev.terrarium.ecs;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** When a system runs. Each {@link SystemDef} has a copy of its own, which is not changed once the system is made. */
final class Placement {
    /** How a system depends on a game state. */
    enum StateRule {
        WHILE_IN,
        ON_EXIT,
        ON_ENTER
    }

    String name;
    Stage stage = Stage.UPDATE;
    int priority;
    List<String> before = List.of();
    List<String> after = List.of();
    List<Predicate<World>> conditions = List.of();
    int period = 1;

    @Nullable
    Enum<?> state;

    StateRule stateRule = StateRule.WHILE_IN;
    boolean pinned;
    /** For each earlier system that it relies on, a component that nothing between the two may write. */
    List<Map.Entry<String, Class<?>>> reliances = List.of();

    Placement(String name) {
        this.name = name;
    }

    Placement copy() {
        Placement copy = new Placement(name);
        copy.stage = stage;
        copy.priority = priority;
        copy.before = before;
        copy.after = after;
        copy.conditions = conditions;
        copy.period = period;
        copy.state = state;
        copy.stateRule = stateRule;
        copy.pinned = pinned;
        copy.reliances = reliances;
        return copy;
    }

    boolean isStartUp() {
        return stateRule == StateRule.WHILE_IN && stage == Stage.STARTUP;
    }

    /** Whether being chosen to run uses up its turn, so that it must not be chosen before earlier systems have succeeded. */
    boolean runsOnce() {
        return isStartUp() || stateRule != StateRule.WHILE_IN;
    }

    /** A sort key: start-up, then exits, then enters, then the other stages. */
    @SuppressWarnings("EnumOrdinal") // Stages are declared in the order that they run.
    int phase() {
        return switch (stateRule) {
            case ON_EXIT -> 1;
            case ON_ENTER -> 2;
            case WHILE_IN -> stage == Stage.STARTUP ? 0 : 2 + stage.ordinal();
        };
    }

    String phaseName() {
        return stateRule == StateRule.WHILE_IN ? stage.name() : stateRule.name();
    }
}
