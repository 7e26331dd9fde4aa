package dev.terrarium.ecs.schedule;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Tells a schedule's systems apart. A system goes by a short name, such as {@code Rules.update}, which saves and hashes hold. If a
 * method of another package has that already, it goes by its origin instead, which is the same name with the package in front.
 */
public final class Naming {
    private Naming() {}

    /** The system as it is to be added beside these. */
    public static Task beside(List<Task> others, Task system) {
        return others.stream().anyMatch(other -> areNamesakes(other, system)) ? qualified(system) : system;
    }

    public static Task qualified(Task system) {
        Placement renamed = system.placement().copy();
        renamed.rename(system.origin());
        return system.with(renamed);
    }

    /** Whether {@code added} goes by its origin because the name of {@code system} was taken. */
    public static boolean isQualified(Task added, Task system) {
        return hasShortName(system) && added.origin().equals(system.origin()) && isQualified(added);
    }

    static boolean isQualified(Task system) {
        return system.name().equals(system.origin())
                && !system.name().equals(system.spec().name());
    }

    /** Whether the two count as one system. */
    public static boolean isSame(Task added, Task system) {
        return isQualified(added, system) || (added.name().equals(system.name()) && !areNamesakes(added, system));
    }

    private static boolean areNamesakes(Task one, Task other) {
        return hasShortName(one)
                && hasShortName(other)
                && one.name().equals(other.name())
                && !one.origin().equals(other.origin());
    }

    static boolean hasShortName(Task system) {
        return !system.owner().isEmpty() && system.name().equals(system.spec().name());
    }

    /** The systems, with each order pointing at those among them that it means. */
    public static List<Task> resolved(List<Task> systems) {
        return systems.stream().map(system -> resolved(system, systems)).toList();
    }

    private static Task resolved(Task system, List<Task> systems) {
        Placement copy = system.placement().copy();
        copy.before = copy.before.stream()
                .flatMap(other -> meant(other, system, systems))
                .toList();
        copy.after = copy.after.stream()
                .flatMap(other -> meant(other, system, systems))
                .toList();
        copy.reliances = copy.reliances.stream()
                .flatMap(reliance -> meant(reliance.getKey(), system, systems)
                        .map(earlier -> Map.<Reference, Class<?>>entry(earlier, reliance.getValue())))
                .toList();
        return system.with(copy);
    }

    /** The very system; or else the copies of it that have been renamed; or else what has taken its place under its name. */
    private static Stream<Reference> meant(Reference wanted, Task asker, List<Task> systems) {
        List<Predicate<Task>> readings = List.of(
                each -> each.origin().equals(wanted.origin())
                        && (each.name().equals(wanted.name())
                                || (isQualified(each) && each.spec().name().equals(wanted.name()))),
                // A copy that is ordered by its own original must not wait for itself.
                each -> each.origin().equals(wanted.origin())
                        && !each.origin().equals(asker.origin())
                        && each.placement().formerNames.contains(wanted.name()),
                each -> each.name().equals(wanted.name()));
        return readings.stream()
                .filter(reading -> systems.stream().anyMatch(reading))
                .limit(1)
                .flatMap(reading -> systems.stream().filter(reading))
                .map(Task::reference);
    }
}
