package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.Layout;
import dev.terrarium.ecs.command.Layouts;
import dev.terrarium.ecs.command.Promises;
import dev.terrarium.ecs.command.Recipe;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.reaction.RelationIndex;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.Nursery;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Bundles;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.SparseSet;
import dev.terrarium.ecs.storage.Store;
import dev.terrarium.ecs.storage.Table;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;

/** Makes entities: singly, in batches and from prefabs. */
public final class Births {
    private record Offspring(long parent, Recipe recipe) {}

    private final Store store;
    private final Layouts layouts;
    private final Locks locks;
    private final Reactions reactions;
    private final RelationIndex relations;
    private final Promises promises;
    private final Family family;

    Births(
            Store store,
            Layouts layouts,
            Locks locks,
            Reactions reactions,
            RelationIndex relations,
            Promises promises,
            Family family) {
        this.store = store;
        this.layouts = layouts;
        this.locks = locks;
        this.reactions = reactions;
        this.relations = relations;
        this.promises = promises;
        this.family = family;
    }

    /** What the generated spawner of a bundle works with; empty if the bundle holds other bundles. */
    public Optional<Nursery> nursery(RecordType<?> bundle) {
        return Optional.of(layouts.ofMembers(bundle)).filter(Layout::isPlain).map(InTable::new);
    }

    private final class InTable implements Nursery {
        private final Layout layout;
        private int lastRow;

        InTable(Layout layout) {
            this.layout = layout;
        }

        @Override
        public boolean isDirect() {
            return locks.isQuiet() && layout.isDirect();
        }

        @Override
        public long add() {
            Table table = layout.table();
            lastRow = table.size();
            return store.placeOne(table);
        }

        @Override
        public int lastRow() {
            return lastRow;
        }

        @Override
        public Lanes lanes(int member) {
            return layout.lanes()[member];
        }

        @Override
        public long spawn(Object bundle) {
            return Births.this.spawn(new Recipe().add(bundle));
        }
    }

    /** Spawns components, or one bundle of them, to which nothing reacts. For anything else it does nothing, and returns none. */
    public long trySpawn(Object[] parts) {
        if (!locks.isQuiet()) {
            return EntityIndex.NONE;
        }
        Layout layout = layouts.of(parts);
        if (!layout.isPlain() || !layout.isDirect()) {
            RecordType<?> bundle = layout.soleBundle();
            return bundle == null ? EntityIndex.NONE : trySpawn(Bundles.split(bundle, parts[0]));
        }
        // The values go into the spare row first, so that one which is refused leaves nothing behind.
        Table table = layout.table();
        table.makeRoomFor(1);
        layout.write(parts, layout.lanes(), table.size());
        return store.placeOne(table);
    }

    public long spawn(Recipe recipe) {
        locks.requireUnlocked("spawn");
        Layout layout = layouts.of(recipe);
        long entity = store.index().reserve();
        buildTree(entity, recipe, layout);
        reactions.settle();
        return entity;
    }

    void spawnReserved(long entity, Recipe recipe) {
        Layout layout;
        try {
            layout = layouts.of(recipe);
        } catch (RuntimeException failure) {
            abandon(entity);
            throw failure;
        }
        promises.endReservation(entity).forEach(Runnable::run);
        buildTree(entity, recipe, layout);
        reactions.settle();
    }

    /** Frees an id whose spawn command will never apply. */
    void abandon(long entity) {
        promises.endReservation(entity);
        relations.targetDying(entity);
        store.index().release(entity);
    }

    public void requireRoomForBatch(int count) {
        locks.requireUnlocked("spawn");
        if (count < 0) {
            throw new IllegalArgumentException("Cannot spawn " + count + " entities.");
        }
        store.index().requireRoomFor(count);
    }

    public long[] spawnBatch(int count, Recipe recipe) {
        requireRoomForBatch(count);
        long[] spawned = new long[count];
        Layout layout = layouts.of(recipe);
        layout.table().makeRoomFor(count);
        if (count > 0 && recipe.children().isEmpty() && layout.isDirect()) {
            fill(layout, recipe, spawned);
        } else {
            for (int i = 0; i < count; i++) {
                spawned[i] = store.index().reserve();
                buildTree(spawned[i], recipe, layout);
            }
        }
        reactions.settle();
        return spawned;
    }

    private void fill(Layout layout, Recipe recipe, long[] spawned) {
        Table table = layout.table();
        int first = store.placeNew(table, spawned.length);
        System.arraycopy(table.entities(), first, spawned, 0, spawned.length);
        for (int i = 0; i < recipe.size(); i++) {
            layout.columns()[i].write(layout.lanes()[i], first, recipe.value(i));
            layout.lanes()[i].repeatRow(first, table.size());
        }
    }

    /** Stores a reserved entity's components, and leaves the announcing to the caller. */
    void write(long entity, Recipe recipe) {
        write(entity, recipe, layouts.of(recipe));
    }

    private void buildTree(long root, Recipe recipe, Layout layout) {
        write(root, recipe, layout);
        reactions.announceAdded(root, layout.columns());
        if (recipe.children().isEmpty()) {
            return;
        }
        Queue<Offspring> waiting = new ArrayDeque<>();
        recipe.children().forEach(child -> waiting.add(new Offspring(root, child)));
        while (!waiting.isEmpty()) {
            Offspring next = waiting.remove();
            Layout childLayout = layouts.of(next.recipe());
            long entity = store.index().reserve();
            write(entity, next.recipe(), childLayout);
            family.append(entity, next.parent());
            reactions.announceAdded(entity, childLayout.columns());
            next.recipe().children().forEach(child -> waiting.add(new Offspring(entity, child)));
        }
    }

    private void write(long entity, Recipe recipe, Layout layout) {
        int row = store.place(entity, layout.table());
        Column[] columns = layout.columns();
        for (int i = 0; i < columns.length; i++) {
            SparseSet sparse = columns[i].sparse();
            columns[i].write(layout.lanes()[i], sparse == null ? row : sparse.add(entity), recipe.value(i));
        }
    }
}
