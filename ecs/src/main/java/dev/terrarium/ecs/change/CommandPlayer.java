package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.command.Failures;
import dev.terrarium.ecs.command.Promises;
import dev.terrarium.ecs.command.Recipe;
import dev.terrarium.ecs.inspect.Diagnostics;
import dev.terrarium.ecs.reaction.FollowUps;
import dev.terrarium.ecs.reaction.RelationIndex;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Store;

/** Carries out recorded commands. */
public final class CommandPlayer implements CommandQueue.Player {
    private final Store store;
    private final Promises promises;
    private final FollowUps followUps;
    private final RelationIndex relations;
    private final Births births;
    private final Editor editor;
    private final Despawner despawner;
    private final Diagnostics diagnostics;

    CommandPlayer(
            Store store,
            Promises promises,
            FollowUps followUps,
            RelationIndex relations,
            Births births,
            Editor editor,
            Despawner despawner,
            Diagnostics diagnostics) {
        this.store = store;
        this.promises = promises;
        this.followUps = followUps;
        this.relations = relations;
        this.births = births;
        this.editor = editor;
        this.despawner = despawner;
        this.diagnostics = diagnostics;
    }

    @Override
    public void play(CommandQueue queue) {
        Failures failures = queue.failures();
        for (int i = 0; i < queue.size(); i++) {
            try {
                apply(queue.kind(i), queue.entity(i), queue.operand(i));
            } catch (RuntimeException | Error failure) {
                diagnostics.blame(failure, queue.entity(i));
                failures.add(failure);
            }
        }
        queue.clear();
        failures.throwFirst();
    }

    private void apply(CommandQueue.Kind kind, long entity, Object operand) {
        if (kind != CommandQueue.Kind.SPAWN
                && kind != CommandQueue.Kind.RUN
                && !store.index().isAlive(entity)) {
            // A hook can be handed an entity whose spawn command is further on in a system's queue.
            if (store.index().isReserved(entity)) {
                promises.whenSpawned(entity, () -> followUps.add(kind, entity, operand));
            }
            return;
        }
        switch (kind) {
            case SPAWN -> births.spawnReserved(entity, (Recipe) operand);
            case FIRST_DESPAWN, DESPAWN -> despawner.despawn(entity);
            case SET -> editor.set(entity, operand);
            case REMOVE -> editor.remove(entity, (RecordType<?>) operand);
            case APPLY_RELATION_RULE -> applyRule(entity, (Column) operand);
            case RUN, RUN_IF_ALIVE -> ((Runnable) operand).run();
        }
    }

    private void applyRule(long entity, Column relation) {
        String rule = relations.dueRule(entity, relation);
        if (rule.equals(RelationIndex.REMOVE)) {
            editor.remove(entity, relation.type());
        } else if (rule.equals(RelationIndex.DESPAWN)) {
            despawner.despawn(entity);
        }
    }

    @Override
    public void abandon(long entity) {
        births.abandon(entity);
    }
}
