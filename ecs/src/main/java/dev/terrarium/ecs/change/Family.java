package dev.terrarium.ecs.change;

import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Handles;
import dev.terrarium.ecs.storage.Links;
import dev.terrarium.ecs.storage.Store;
import java.util.Arrays;

/** The hierarchy, in terms of entities. */
public final class Family {
    /** The position after all of a parent's children. */
    public static final int LAST = -1;

    private final WorldState state;
    private final Store store;
    private final Locks locks;
    private final Class<?> nameType;
    private final Diagnostics diagnostics;
    private final Links links;

    /** {@code nameType} is the component whose one field names an entity in messages. */
    Family(WorldState state, Locks locks, Class<?> nameType, Diagnostics diagnostics) {
        this.state = state;
        this.locks = locks;
        this.nameType = nameType;
        this.diagnostics = diagnostics;
        this.store = state.store;
        this.links = state.hierarchy;
    }

    public void setParent(long child, long parent, int position) {
        locks.requireUnlocked("set a parent");
        requireAlive("set the parent of", child);
        requireAlive("give a child to", parent);
        int node = EntityIndex.indexOf(child);
        if (links.isInTree(EntityIndex.indexOf(parent), node)) {
            throw new IllegalArgumentException("Cannot make " + describe(child) + " a child of "
                    + (child == parent ? "itself" : describe(parent) + ", which is its own descendant")
                    + ": that would be a cycle in the hierarchy.");
        }
        int follower = position == LAST ? Links.NONE : otherChildAt(parent, position, node);
        stampIfMoved(child, EntityIndex.indexOf(parent));
        links.detach(node);
        links.attach(node, EntityIndex.indexOf(parent), follower);
    }

    private int otherChildAt(long parent, int position, int moving) {
        int seen = 0;
        for (int child = links.firstChild(EntityIndex.indexOf(parent));
                child != Links.NONE;
                child = links.nextSibling(child)) {
            if (child != moving && seen++ == position) {
                return child;
            }
        }
        if (position > seen) {
            throw new IndexOutOfBoundsException("Cannot put a child at position " + position + ": " + describe(parent)
                    + " has " + seen + " other children.");
        }
        return Links.NONE;
    }

    /** Adds a new entity, which cannot make a cycle, as the last child. */
    void append(long child, long parent) {
        links.attach(EntityIndex.indexOf(child), EntityIndex.indexOf(parent), Links.NONE);
    }

    public void removeParent(long child) {
        locks.requireUnlocked("remove a parent");
        requireAlive("remove the parent of", child);
        stampIfMoved(child, Links.NONE);
        links.detach(EntityIndex.indexOf(child));
    }

    private void stampIfMoved(long child, int newParent) {
        if (links.parent(EntityIndex.indexOf(child)) == newParent) {
            return;
        }
        for (Column column : store.columns().relativeToParent()) {
            Lanes lanes = store.find(child, column);
            if (lanes != null) {
                column.changedStamps(lanes)[store.rowOf(child, column)] = state.changeClock;
            }
        }
    }

    /** None for a root. */
    public long parent(long child) {
        requireAlive("read the parent of", child);
        int parent = links.parent(EntityIndex.indexOf(child));
        return parent == Links.NONE ? EntityIndex.NONE : store.index().handleAt(parent);
    }

    public long[] children(long parent) {
        requireAlive("read the children of", parent);
        return store.index().handlesAt(links.children(EntityIndex.indexOf(parent)));
    }

    /** The root and all below it, parents before their children. */
    long[] tree(long root) {
        requireAlive("read the descendants of", root);
        Handles tree = new Handles();
        int top = EntityIndex.indexOf(root);
        for (int node = top; node != Links.NONE; node = links.nextInTree(node, top)) {
            tree.add(store.index().handleAt(node));
        }
        return tree.toArray();
    }

    public long[] descendants(long root) {
        long[] tree = tree(root);
        return Arrays.copyOfRange(tree, 1, tree.length);
    }

    private void requireAlive(String action, long entity) {
        if (!store.index().isAlive(entity)) {
            throw diagnostics.dead(action, entity);
        }
    }

    private String describe(long entity) {
        Column name = store.columns().of(nameType);
        Lanes lanes = store.find(entity, name);
        return EntityIndex.describe(entity)
                + (lanes == null ? "" : " \"" + ((Object[]) lanes.array(0))[store.rowOf(entity, name)] + "\"");
    }
}
