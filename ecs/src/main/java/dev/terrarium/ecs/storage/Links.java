package dev.terrarium.ecs.storage;

import dev.terrarium.ecs.spi.Hashing;
import java.util.Arrays;

/** A forest over entity indices, with ordered children. Each node is four ints, and nothing recurses. */
public final class Links {
    /** What the accessors return where there is no such node. */
    public static final int NONE = -1;

    private static final int STRIDE = 4;
    private static final int PARENT = 0;
    private static final int FIRST_CHILD = 1;
    private static final int NEXT = 2;
    // A first child's previous sibling is the last child, which makes appending cheap.
    private static final int PREVIOUS = 3;

    // Indices are stored plus one, so that a fresh array has no links.
    private int[] nodes = new int[0];

    public int parent(int node) {
        return get(node, PARENT);
    }

    public int firstChild(int node) {
        return get(node, FIRST_CHILD);
    }

    public int nextSibling(int node) {
        return get(node, NEXT);
    }

    /** False if nothing has ever been linked. */
    public boolean isInUse() {
        return nodes.length > 0;
    }

    public boolean isLinked(int node) {
        return parent(node) != NONE || firstChild(node) != NONE;
    }

    /** The node after {@code node} when the tree under {@code root} is walked parents first. */
    public int nextInTree(int node, int root) {
        if (firstChild(node) != NONE) {
            return firstChild(node);
        }
        int climber = node;
        while (climber != root && nextSibling(climber) == NONE) {
            climber = parent(climber);
        }
        return climber == root ? NONE : nextSibling(climber);
    }

    /** Whether {@code node} is {@code root} or lies under it. */
    public boolean isInTree(int node, int root) {
        // A tree is at least as large as it is deep, so walking it bounds the climb. Joining a small tree to a deep
        // one is then cheap, and building a chain is linear from either end.
        int walker = root;
        for (int climber = node; climber != NONE && walker != NONE; climber = parent(climber)) {
            if (climber == root) {
                return true;
            }
            walker = nextInTree(walker, root);
        }
        return false;
    }

    /** Puts a node that has no parent in front of {@code sibling}, or last if that is {@link #NONE}. */
    public void attach(int node, int parent, int sibling) {
        makeRoomFor(Math.max(node, parent) + 1);
        int first = firstChild(parent);
        set(node, PARENT, parent);
        set(node, NEXT, sibling);
        if (first == NONE) {
            set(node, PREVIOUS, node);
        } else {
            int follower = sibling == NONE ? first : sibling;
            set(node, PREVIOUS, get(follower, PREVIOUS));
            set(follower, PREVIOUS, node);
        }
        if (first == sibling) {
            set(parent, FIRST_CHILD, node);
        } else {
            set(get(node, PREVIOUS), NEXT, node);
        }
    }

    public void detach(int node) {
        int parent = parent(node);
        if (parent == NONE) {
            return;
        }
        int first = firstChild(parent);
        int next = nextSibling(node);
        int previous = get(node, PREVIOUS);
        set(next == NONE ? first : next, PREVIOUS, previous);
        if (node == first) {
            set(parent, FIRST_CHILD, next);
        } else {
            set(previous, NEXT, next);
        }
        set(node, PARENT, NONE);
        set(node, NEXT, NONE);
        set(node, PREVIOUS, NONE);
    }

    public int[] children(int parent) {
        int count = 0;
        for (int child = firstChild(parent); child != NONE; child = nextSibling(child)) {
            count++;
        }
        int[] children = new int[count];
        for (int i = 0, child = firstChild(parent); i < count; i++, child = nextSibling(child)) {
            children[i] = child;
        }
        return children;
    }

    public void clear() {
        Arrays.fill(nodes, 0);
    }

    void makeRoomFor(int count) {
        if (count > nodes.length / STRIDE) {
            nodes = Arrays.copyOf(nodes, Rows.grown(nodes.length / STRIDE, count) * STRIDE);
        }
    }

    public void makeRoomFor(Links source) {
        if (nodes.length < source.nodes.length) {
            nodes = Arrays.copyOf(nodes, source.nodes.length);
        }
    }

    /** There is room for it. */
    public void copyFrom(Links source) {

        System.arraycopy(source.nodes, 0, nodes, 0, source.nodes.length);
        Arrays.fill(nodes, source.nodes.length, nodes.length, 0);
    }

    public long hash() {
        long hash = 0;
        for (int node = 0; node < nodes.length / STRIDE; node++) {
            if (parent(node) != NONE) {
                hash = Hashing.add(Hashing.add(Hashing.add(hash, node), parent(node)), nextSibling(node));
            }
        }
        return hash;
    }

    private int get(int node, int link) {
        return node < nodes.length / STRIDE ? nodes[node * STRIDE + link] - 1 : NONE;
    }

    private void set(int node, int link, int value) {
        nodes[node * STRIDE + link] = value + 1;
    }
}
