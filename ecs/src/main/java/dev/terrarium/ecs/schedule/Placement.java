package dev.terrarium.ecs.schedule;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When a system runs. Each {@link Task} has a copy of its own, which is not changed once the system is made. */
public final class Placement {
    /** How a system depends on a game state. */
    public enum StateRule {
        WHILE_IN,
        ON_EXIT,
        ON_ENTER
    }

    public String name;
    /** The stage's constant. The first of its enum is start-up. */
    public Enum<?> stage;

    List<String> formerNames = List.of();
    public int priority;
    public List<Reference> before = List.of();
    public List<Reference> after = List.of();
    public List<Predicate<Object>> conditions = List.of();
    public int period = 1;

    @Nullable
    public Enum<?> state;

    public StateRule stateRule = StateRule.WHILE_IN;
    public boolean pinned;
    public boolean runsWhenPaused;
    /** For each earlier system that it relies on, a component that nothing between the two may write. */
    public List<Map.Entry<Reference, Class<?>>> reliances = List.of();

    public Placement(String name, Enum<?> stage) {
        this.stage = stage;
        this.name = name;
    }

    public Placement copy() {
        Placement copy = new Placement(name, stage);
        copy.formerNames = formerNames;
        copy.priority = priority;
        copy.before = before;
        copy.after = after;
        copy.conditions = conditions;
        copy.period = period;
        copy.state = state;
        copy.stateRule = stateRule;
        copy.pinned = pinned;
        copy.runsWhenPaused = runsWhenPaused;
        copy.reliances = reliances;
        return copy;
    }

    public void rename(String newName) {
        formerNames = Stream.concat(formerNames.stream(), Stream.of(name)).toList();
        name = newName;
    }

    boolean isStartUp() {
        return phase() == 0;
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
            case WHILE_IN -> stage.ordinal() == 0 ? 0 : 2 + stage.ordinal();
        };
    }

    String phaseName() {
        return stateRule == StateRule.WHILE_IN ? stage.name() : stateRule.name();
    }
}
