package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.Hashing;
import dev.terrarium.ecs.spi.RecordType;
import java.util.Arrays;

/** A set of table components, which names a table in any world. */
public final class Signature {
    private final RecordType<?>[] types;
    private final int hash;

    /** It leaves out the sparse components. */
    public Signature(Column[] columns) {
        types = Arrays.stream(columns)
                .filter(column -> column.sparse() == null)
                .sorted(Column.BY_NAME)
                .map(Column::type)
                .toArray(RecordType<?>[]::new);
        long mixed = 0;
        for (RecordType<?> type : types) {
            mixed = Hashing.add(mixed, type.serial());
        }
        hash = Long.hashCode(mixed);
    }

    /** In order of name. */
    Column[] columnsIn(Columns columns) {
        Column[] found = new Column[types.length];
        Arrays.setAll(found, i -> columns.of(types[i]));
        return found;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Signature signature && hash == signature.hash && Arrays.equals(types, signature.types);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
