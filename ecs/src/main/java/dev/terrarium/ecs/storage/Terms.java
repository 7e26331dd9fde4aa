package dev.terrarium.ecs.storage;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which components a query asks for: all of {@code with}, none of {@code without}, and one of each {@code anyOf}. */
public record Terms(Set<Column> with, Set<Column> without, Set<Set<Column>> anyOf) {
    public static final Terms NONE = new Terms(Set.of(), Set.of(), Set.of());

    public Terms andWith(Collection<Column> columns) {
        return new Terms(union(with, columns), without, anyOf);
    }

    public Terms andWithout(Collection<Column> columns) {
        return new Terms(with, union(without, columns), anyOf);
    }

    public Terms andAnyOf(Collection<Column> columns) {
        return new Terms(with, without, union(anyOf, List.of(new HashSet<>(columns))));
    }

    /** Whether the terms ask for the component, alone or as one of several. */
    public boolean asksFor(Column column) {
        return with.contains(column) || anyOf.stream().anyMatch(group -> group.contains(column));
    }

    private static <T> Set<T> union(Set<T> some, Collection<T> more) {
        Set<T> result = new HashSet<>(some);
        result.addAll(more);
        return result;
    }
}
