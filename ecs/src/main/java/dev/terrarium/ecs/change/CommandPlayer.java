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
import java.util.function.Consumer;

/** Carries out recorded commands. */
public final class CommandPlayer implements CommandQueue.Player {
    private final Store store;
    private final Promises promises;
    private final FollowUps followUps;
    private final RelationIndex relations;
    private final Births births;
    private final StagedBirths staged;
    private final TableCommands inTables;
    private final Editor editor;
    private final Despawner despawner;
    private final Diagnostics diagnostics;

    CommandPlayer(
            Store store,
            Promises promises,
            FollowUps followUps,
            RelationIndex relations,
            Births births,
            StagedBirths staged,
            TableCommands inTables,
            Editor editor,
            Despawner despawner,
            Diagnostics diagnostics) {
        this.store = store;
        this.promises = promises;
        this.followUps = followUps;
        this.relations = relations;
        this.births = births;
        this.staged = staged;
        this.inTables = inTables;
        this.editor = editor;
        this.despawner = despawner;
        this.diagnostics = diagnostics;
    }

    @Override
    public void play(CommandQueue queue) {
        Failures failures = queue.failures();
        for (int i = 0; i < queue.size(); ) {
            int next = i + 1;
            try {
                if (queue.kind(i) == CommandQueue.Kind.SPAWN_STAGED) {
                    next = Math.max(next, staged.gather(queue, i));
                    staged.spawn(queue, i);
                } else {
                    int end = inTables.play(queue, i);
                    if (end == i) {
                        apply(queue, i);
                    }
                    next = Math.max(next, end);
                }
            } catch (RuntimeException | Error failure) {
                diagnostics.blame(failure, queue.entity(i));
                failures.add(failure);
            }
            i = next;
        }
        queue.clear();
        failures.throwFirst();
    }

    private void apply(CommandQueue queue, int position) {
        CommandQueue.Kind kind = queue.kind(position);
        long entity = queue.entity(position);
        if (kind != CommandQueue.Kind.SPAWN
                && kind != CommandQueue.Kind.RUN
                && !store.index().isAlive(entity)) {
            // A hook can be handed an entity whose spawn command is further on in a system's queue.
            if (store.index().isReserved(entity)) {
                Consumer<CommandQueue> postponed = queue.postpone(position);
                promises.whenSpawned(entity, () -> followUps.add(postponed));
            }
            return;
        }
        switch (kind) {
            case FIRST_DESPAWN, DESPAWN -> despawner.despawn(entity);
            case SET -> editor.set(entity, queue.column(position), queue.operand(position), queue.ticks(position));
            case REMOVE -> editor.remove(entity, queue.column(position));
            case SET_ALL -> editor.setAll(entity, (Recipe) queue.operand(position), queue.ticks(position));
            case REMOVE_ALL -> editor.removeAll(entity, (RecordType<?>) queue.operand(position));
            case SPAWN -> births.spawnReserved(entity, (Recipe) queue.operand(position));
            case APPLY_RELATION_RULE -> applyRule(entity, (Column) queue.operand(position));
            case RUN, RUN_IF_ALIVE -> ((Runnable) queue.operand(position)).run();
            case SPAWN_STAGED -> throw new IllegalArgumentException("Staged spawns are played in runs.");
        }
    }

    private void applyRule(long entity, Column relation) {
        String rule = relations.dueRule(entity, relation);
        if (rule.equals(RelationIndex.REMOVE)) {
            editor.remove(entity, relation);
        } else if (rule.equals(RelationIndex.DESPAWN)) {
            despawner.despawn(entity);
        }
    }

    @Override
    public void abandon(long entity) {
        births.abandon(entity);
    }
}
