package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.Recipe;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.Nursery;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Signature;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the components of a spawn go, in the order given. */
final class Layout implements Nursery {
    final Column[] columns;
    private final Signature signature;
    private @Nullable Table table;

    private final Store store;
    private final Locks locks;
    private final Births births;
    private final Class<?>[] classes;
    private final boolean inOneTable;

    /** Empty if any of them is sparse. */
    private Lanes[] lanes = new Lanes[0];

    Layout(Store store, Locks locks, Births births, List<RecordType<?>> types) {
        this.store = store;
        this.locks = locks;
        this.births = births;
        columns = types.stream().map(store.columns()::of).toArray(Column[]::new);
        classes = types.stream().map(RecordType::javaType).toArray(Class<?>[]::new);
        signature = new Signature(columns);
        inOneTable = Arrays.stream(columns).allMatch(column -> column.sparse() == null);
    }

    Table table() {
        Table known = table;
        if (known == null || known.isDropped()) {
            known = store.tables().of(signature);
            table = known;
            lanes = inOneTable ? Arrays.stream(columns).map(known::lanes).toArray(Lanes[]::new) : lanes;
        }
        return known;
    }

    boolean fits(Recipe recipe) {
        boolean same = recipe.size() == columns.length;
        for (int i = 0; same && i < columns.length; i++) {
            same = columns[i].type() == recipe.type(i);
        }
        return same;
    }

    boolean fits(Object[] parts) {
        boolean same = parts.length == classes.length;
        for (int i = 0; same && i < classes.length; i++) {
            same = parts[i] != null
                    && parts[i].getClass() == classes[i]
                    && columns[i].type().isPrimitive();
        }
        return same;
    }

    @Override
    public boolean isDirect() {
        return inOneTable && locks.isQuiet() && !table().isObserved();
    }

    @Override
    public long add() {
        return store.placeOne(table());
    }

    @Override
    public int lastRow() {
        return table().size() - 1;
    }

    @Override
    public Lanes lanes(int member) {
        return lanes[member];
    }

    @Override
    public long spawn(Object bundle) {
        return births.spawn(new Recipe().add(bundle));
    }
}
