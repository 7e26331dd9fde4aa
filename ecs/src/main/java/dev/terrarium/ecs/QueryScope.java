package dev.terrarium.ecs;

import dev.terrarium.ecs.storage.Column;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Holds a system's query to the access that the system declared, which is what makes threads safe. */
record QueryScope(@Nullable String system, Set<Column> readable) {
    static final QueryScope WHOLE_WORLD = new QueryScope(null, Set.of());

    void requireReadable(Column column) {
        if (system != null && !readable.contains(column)) {
            throw new IllegalStateException(
                    system + " has not declared that its query reads " + column + ". Add it to the parameter's @With.");
        }
    }

    void requireWritable(String operation) {
        if (system != null) {
            throw new IllegalStateException(system + " cannot call " + operation
                    + " on a Query parameter, which only reads. Take World in a @PerWorld system, and query that.");
        }
    }
}
