package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Links;
import dev.terrarium.ecs.storage.Terms;
import java.util.Arrays;
import java.util.List;

/** Keeps, for each relation, who refers to whom, and applies the relation's rule when a target dies. */
final class RelationIndex {
    private final Core core;

    RelationIndex(Core core) {
        this.core = core;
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
        } else if (target != Entity.NONE.bits() && ruleOf(column) != OnDespawn.KEEP) {
            core.reactions.followUp(CommandQueue.Kind.APPLY_RELATION_RULE, entity, column);
        }
    }

    void unlink(long entity, Column column) {
        Links referrers = column.referrers();
        if (referrers != null) {
            referrers.detach(EntityIndex.indexOf(entity));
        }
    }

    void targetDying(long target) {
        for (Column column : core.store.columns().relations()) {
            if (requireNonNull(column.referrers()).firstChild(EntityIndex.indexOf(target)) != Links.NONE) {
                for (Entity referrer : sortedReferrers(target, column)) {
                    unlink(referrer.bits(), column);
                    core.reactions.followUp(CommandQueue.Kind.APPLY_RELATION_RULE, referrer.bits(), column);
                }
            }
        }
    }

    /** Applies the rule, unless the entity has been given a live target meanwhile. */
    void applyRule(long entity, Column column) {
        if (core.store.find(entity, column) == null) {
            return;
        }
        long target = targetOf(entity, column);
        if (target == Entity.NONE.bits() || exists(target)) {
            return;
        }
        switch (ruleOf(column)) {
            case REMOVE -> core.editor.remove(entity, column.type());
            case DESPAWN -> core.despawner.despawn(entity);
            case KEEP -> {}
        }
    }

    List<Entity> referrers(long target, Class<?> relation) {
        Column column = core.column(relation);
        if (column.referrers() == null) {
            throw new IllegalArgumentException(column + " is not a relation. Mark its Entity field with @Relation.");
        }
        return core.index.isAlive(target) ? sortedReferrers(target, column) : List.of();
    }

    // The links' own order follows history, which a restore does not bring back. Order of index is a function of state.
    private List<Entity> sortedReferrers(long target, Column column) {
        int[] indices = requireNonNull(column.referrers()).children(EntityIndex.indexOf(target));
        Arrays.sort(indices);
        return core.family.handles(indices);
    }

    void rebuild() {
        for (Column column : core.store.columns().relations()) {
            requireNonNull(column.referrers()).clear();
            core.match(Terms.NONE.andWith(List.of(column)), true).visit(List.of(), (table, from, to) -> {
                for (int row = from; row < to; row++) {
                    link(table.entities()[row], column);
                }
                return true;
            });
        }
    }

    private boolean exists(long target) {
        return core.index.isAlive(target) || core.promises.isReserved(target);
    }

    private long targetOf(long entity, Column column) {
        int lane = column.type().relation().orElseThrow().lane();
        return ((long[]) core.store.lanesOf(entity, column).array(lane))[core.store.rowOf(entity, column)];
    }

    private static OnDespawn ruleOf(Column column) {
        return OnDespawn.valueOf(column.type().relation().orElseThrow().rule());
    }
}
