package dev.terrarium.ecs.change;

import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.command.Layouts;
import dev.terrarium.ecs.command.Promises;
import dev.terrarium.ecs.reaction.Locks;
import dev.terrarium.ecs.reaction.Reactions;
import dev.terrarium.ecs.storage.Store;

/** Lends command queues to systems and to {@code world.defer}, and ends the loans. */
public final class Deferral {
    private final Store store;
    private final Layouts layouts;
    private final Promises promises;
    private final Locks locks;
    private final Reactions reactions;
    private final CommandPlayer player;

    Deferral(Store store, Layouts layouts, Promises promises, Locks locks, Reactions reactions, CommandPlayer player) {
        this.store = store;
        this.layouts = layouts;
        this.promises = promises;
        this.locks = locks;
        this.reactions = reactions;
        this.player = player;
    }

    public CommandQueue newQueue() {
        return new CommandQueue(store, layouts, promises);
    }

    public void open(CommandQueue queue) {
        queue.setOpen(true);
        locks.countOpenBuffers(1);
    }

    /** Applies what was recorded, or drops it. */
    public void close(CommandQueue queue, boolean apply) {
        queue.setOpen(false);
        try {
            if (apply) {
                player.play(queue);
            } else {
                queue.discardFrom(0, player);
                reactions.settle();
            }
        } finally {
            locks.countOpenBuffers(-1);
        }
    }
}
