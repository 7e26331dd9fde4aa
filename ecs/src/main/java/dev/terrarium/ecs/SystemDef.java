package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.schedule.Access;
import dev.terrarium.ecs.schedule.Placement;
import dev.terrarium.ecs.schedule.Reference;
import dev.terrarium.ecs.schedule.Task;
import dev.terrarium.ecs.spi.SystemSpec;
import dev.terrarium.ecs.state.ResourceCell;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A system, and when it runs. It is immutable: each method returns a changed copy, and copies with one name count as
 * the same system.
 *
 * <pre>{@code
 * schedule.add(CombatSystems.REAP.after(CombatSystems.STRIKE).inState(Phase.PLAYING));
 * }</pre>
 */
public final class SystemDef {
    private final Task task;
    private final Placement placement;

    SystemDef(Task task) {
        this.task = task;
        this.placement = task.placement();
    }

    /** A system from a lambda, which gets the whole world and so runs alone, on the calling thread. */
    public static SystemDef of(String name, Consumer<World> action) {
        requireNonNull(action);
        return generated(SystemSpec.exclusive(requireName(name), World.class, call -> action.accept(call.argument(0))));
    }

    /**
     * A system from an earlier processor.
     *
     * @deprecated It is for generated code only.
     */
    @Deprecated
    public static SystemDef generated(SystemSpec spec) {
        return generated(spec, "");
    }

    /**
     * A system whose method is in the class with the binary name {@code owner}.
     *
     * @deprecated It is for generated code only.
     */
    @Deprecated
    public static SystemDef generated(SystemSpec spec, String owner) {
        return new SystemDef(
                new Task(spec, owner, new Access(spec, Rng.class), new Placement(spec.name(), Stage.UPDATE)));
    }

    /** The name, such as {@code Motion.move}, under which a world remembers the system. */
    public String name() {
        return placement.name;
    }

    /** The same work as a system of another name, so that it can be added a second time. An order that names the original holds for it, unless the original is in the schedule too. */
    public SystemDef named(String name) {
        return changed(copy -> copy.rename(requireName(name)));
    }

    /** In a stage other than {@link Stage#UPDATE}. */
    public SystemDef in(Stage stage) {
        return changed(copy -> copy.stage = requireNonNull(stage));
    }

    /** With a priority other than 0. Within a stage, lower runs first, unless before or after says otherwise. */
    public SystemDef priority(int priority) {
        return changed(copy -> copy.priority = priority);
    }

    /** Before these systems, if they are in the schedule. */
    public SystemDef before(SystemDef... others) {
        return changed(copy -> copy.before =
                Stream.concat(copy.before.stream(), references(others)).toList());
    }

    /** Before those of the group that are in the schedule. */
    public SystemDef before(SystemGroup others) {
        return before(others.systems().toArray(new SystemDef[0]));
    }

    /** After those of the group that are in the schedule. */
    public SystemDef after(SystemGroup others) {
        return after(others.systems().toArray(new SystemDef[0]));
    }

    /** After these systems, if they are in the schedule. */
    public SystemDef after(SystemDef... others) {
        return changed(copy -> copy.after =
                Stream.concat(copy.after.stream(), references(others)).toList());
    }

    /** After another system, whose results hold only while a component stays as it is. A schedule refuses a system between the two whose signature writes it. */
    public SystemDef relyingOn(SystemDef earlier, Class<?> component) {
        Map.Entry<Reference, Class<?>> reliance = Map.entry(earlier.task.reference(), component);
        return after(earlier)
                .changed(copy -> copy.reliances = Stream.concat(copy.reliances.stream(), Stream.of(reliance))
                        .toList());
    }

    /** Only when the condition holds, as well as any given earlier. It is tested just before the system would run. */
    public SystemDef when(Predicate<World> condition) {
        requireNonNull(condition);
        Predicate<Object> test = world -> condition.test((World) world);
        return changed(copy -> copy.conditions =
                Stream.concat(copy.conditions.stream(), Stream.of(test)).toList());
    }

    /** Only in ticks whose number is a multiple of {@code ticks}. */
    public SystemDef every(int ticks) {
        if (ticks < 1) {
            throw new IllegalArgumentException(name() + " can run every 1 tick or more, not every " + ticks + ".");
        }
        return changed(copy -> copy.period = ticks);
    }

    /** Only in ticks that begin in this state, which is a constant of a {@link Resource} enum. */
    public SystemDef inState(Enum<?> state) {
        return tiedTo(state, Placement.StateRule.WHILE_IN);
    }

    /** Once, early in the first tick that begins in this state, after the exit systems. */
    public SystemDef onEnter(Enum<?> state) {
        return tiedTo(state, Placement.StateRule.ON_ENTER);
    }

    /** Once, early in the first tick that no longer begins in this state. */
    public SystemDef onExit(Enum<?> state) {
        return tiedTo(state, Placement.StateRule.ON_EXIT);
    }

    /** Also in the states that {@link Schedule#pauseIn} names, as the system that pauses and resumes has to. */
    public SystemDef evenWhenPaused() {
        return changed(copy -> copy.runsWhenPaused = true);
    }

    /** Whole, on the thread that calls {@link Schedule#run}. Instance methods always run there. */
    public SystemDef onCallingThread() {
        return changed(copy -> copy.pinned = true);
    }

    private SystemDef tiedTo(Enum<?> state, Placement.StateRule rule) {
        // Refuses an enum that is not a resource.
        ResourceCell.typeOf(state);
        if (placement.state != null) {
            throw new IllegalStateException(name() + " is already tied to the state " + placement.state
                    + ". Use when(...) for several states, or add it again under another name with named(...).");
        }
        return changed(copy -> {
            copy.state = state;
            copy.stateRule = rule;
        });
    }

    private SystemDef changed(Consumer<Placement> change) {
        Placement copy = placement.copy();
        change.accept(copy);
        if (copy.period > 1 && copy.stateRule != Placement.StateRule.WHILE_IN) {
            throw new IllegalStateException(name() + " cannot both run on a change of state and every " + copy.period
                    + " ticks: it would miss the change.");
        }
        return new SystemDef(task.with(copy));
    }

    private static Stream<Reference> references(SystemDef[] systems) {
        return Arrays.stream(systems).map(system -> system.task.reference());
    }

    private static String requireName(String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A system needs a name: a world remembers it by that.");
        }
        return name;
    }

    Task task() {
        return task;
    }

    @Override
    public String toString() {
        return name();
    }
}
