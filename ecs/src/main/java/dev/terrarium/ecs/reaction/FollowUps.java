package dev.terrarium.ecs.reaction;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.command.CommandQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The structural changes that hooks and relation rules have asked for, which apply when the operation is complete. */
public final class FollowUps {
    private final CommandQueue queue;
    private final Locks locks;
    private CommandQueue.@Nullable Player player;

    public FollowUps(CommandQueue queue, Locks locks) {
        this.queue = queue;
        this.locks = locks;
    }

    /** The player comes late, because what it plays has reactions in turn. */
    public void playWith(CommandQueue.Player itsPlayer) {
        player = itsPlayer;
    }

    public CommandQueue queue() {
        return queue;
    }

    public void add(CommandQueue.Kind kind, long entity, Object operand) {
        queue.add(kind, entity, operand);
        locks.unsettled = true;
    }

    void play() {
        requireNonNull(player).play(queue);
    }

    void discardFrom(int start) {
        queue.discardFrom(start, requireNonNull(player));
    }

    public void add(Consumer<CommandQueue> postponed) {
        postponed.accept(queue);
        locks.unsettled = true;
    }
}
