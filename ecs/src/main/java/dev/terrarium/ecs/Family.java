package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Links;
import java.util.List;
import java.util.Optional;

/** The hierarchy, in terms of entities. */
final class Family {
    /** The position after all of a parent's children. */
    static final int LAST = -1;

    private final Core core;
    private final Links links;

    Family(Core core) {
        this.core = core;
        this.links = core.state.hierarchy;
    }

    void setParent(long child, long parent, int position) {
        core.requireUnlocked("set a parent");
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

    void removeParent(long child) {
        core.requireUnlocked("remove a parent");
        requireAlive("remove the parent of", child);
        stampIfMoved(child, Links.NONE);
        links.detach(EntityIndex.indexOf(child));
    }

    private void stampIfMoved(long child, int newParent) {
        if (links.parent(EntityIndex.indexOf(child)) == newParent) {
            return;
        }
        for (Column column : core.store.columns().relativeToParent()) {
            Lanes lanes = core.store.find(child, column);
            if (lanes != null) {
                column.changedStamps(lanes)[core.store.rowOf(child, column)] = core.state.changeClock;
            }
        }
    }

    Optional<Entity> parent(long child) {
        requireAlive("read the parent of", child);
        int parent = links.parent(EntityIndex.indexOf(child));
        return parent == Links.NONE ? Optional.empty() : Optional.of(Entity.fromBits(core.index.handleAt(parent)));
    }

    List<Entity> children(long parent) {
        requireAlive("read the children of", parent);
        return handles(links.children(EntityIndex.indexOf(parent)));
    }

    /** The root and all below it, parents before their children. */
    List<Entity> tree(long root) {
        requireAlive("read the descendants of", root);
        EntityList tree = new EntityList(1);
        int top = EntityIndex.indexOf(root);
        for (int node = top; node != Links.NONE; node = links.nextInTree(node, top)) {
            tree.append(core.index.handleAt(node));
        }
        return tree;
    }

    List<Entity> descendants(long root) {
        List<Entity> tree = tree(root);
        return tree.subList(1, tree.size());
    }

    List<Entity> handles(int[] indices) {
        EntityList entities = new EntityList(indices.length);
        for (int index : indices) {
            entities.append(core.index.handleAt(index));
        }
        return entities;
    }

    private void requireAlive(String action, long entity) {
        if (!core.index.isAlive(entity)) {
            throw core.diagnostics.dead(action, entity);
        }
    }

    private String describe(long entity) {
        RecordType<Name> name = RecordTypes.of(Name.class);
        return Entity.fromBits(entity)
                + (core.editor.has(entity, name)
                        ? " \"" + core.editor.get(entity, name).value() + "\""
                        : "");
    }
}
