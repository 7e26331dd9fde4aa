package dev.terrarium.ecs.reaction;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Links;
import dev.terrarium.ecs.storage.Store;
import java.util.Arrays;

/** Keeps, for each relation, who refers to whom, and calls for the relation's rule when a target dies. */
public final class RelationIndex {
    // The names of the rules, as generated code gives them.
    public static final String REMOVE = "REMOVE";
    public static final String DESPAWN = "DESPAWN";
    private static final String KEEP = "KEEP";

    private final Store store;

    private final FollowUps followUps;

    public RelationIndex(Store store, FollowUps followUps) {
        this.store = store;

        this.followUps = followUps;
    }

    /** Indexes the entity under the target that its component has now. */
    void link(long entity, Column column) {
        Links referrers = column.referrers();
        if (referrers == null) {
            return;
        }
        referrers.detach(EntityIndex.indexOf(entity));
        long target = targetOf(entity, column);
        if (exists(target)) {
            referrers.attach(EntityIndex.indexOf(entity), EntityIndex.indexOf(target), Links.NONE);
        } else if (target != EntityIndex.NONE && !ruleOf(column).equals(KEEP)) {
            followUps.add(CommandQueue.Kind.APPLY_RELATION_RULE, entity, column);
        }
    }

    void unlink(long entity, Column column) {
        Links referrers = column.referrers();
        if (referrers != null) {
            referrers.detach(EntityIndex.indexOf(entity));
        }
    }

    public void targetDying(long target) {
        for (Column column : store.columns().relations()) {
            if (requireNonNull(column.referrers()).firstChild(EntityIndex.indexOf(target)) != Links.NONE) {
                for (long referrer : sortedReferrers(target, column)) {
                    unlink(referrer, column);
                    followUps.add(CommandQueue.Kind.APPLY_RELATION_RULE, referrer, column);
                }
            }
        }
    }

    /** The rule to apply now. It is to keep the component if the entity has been given a live target meanwhile. */
    public String dueRule(long entity, Column column) {
        if (store.find(entity, column) == null) {
            return KEEP;
        }
        long target = targetOf(entity, column);
        return target == EntityIndex.NONE || exists(target) ? KEEP : ruleOf(column);
    }

    public long[] referrers(long target, Class<?> relation) {
        Column column = store.columns().of(relation);
        if (column.referrers() == null) {
            throw new IllegalArgumentException(column + " is not a relation. Mark its Entity field with @Relation.");
        }
        return store.index().isAlive(target) ? sortedReferrers(target, column) : new long[0];
    }

    // The links' own order follows history, which a restore does not bring back. Order of index is a function of state.
    private long[] sortedReferrers(long target, Column column) {
        int[] indices = requireNonNull(column.referrers()).children(EntityIndex.indexOf(target));
        Arrays.sort(indices);
        return store.index().handlesAt(indices);
    }

    public void rebuild() {
        for (Column column : store.columns().relations()) {
            requireNonNull(column.referrers()).clear();
            store.forEachHolder(column, entity -> link(entity, column));
        }
    }

    private boolean exists(long target) {
        return store.index().isAlive(target) || store.index().isReserved(target);
    }

    private long targetOf(long entity, Column column) {
        int lane = column.type().relation().orElseThrow().lane();
        return ((long[]) store.lanesOf(entity, column).array(lane))[store.rowOf(entity, column)];
    }

    private static String ruleOf(Column column) {
        return column.type().relation().orElseThrow().rule();
    }
}
