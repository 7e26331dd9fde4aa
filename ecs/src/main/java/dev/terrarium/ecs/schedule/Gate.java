package dev.terrarium.ecs.schedule;

import dev.terrarium.ecs.state.SystemMemory;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.EntityIndex;
import java.util.List;
import java.util.NoSuchElementException;

/** Decides whether a system runs in this tick of one world. */
final class Gate {
    private final WorldState world;
    private final Front front;
    private final Placement placement;
    private final SystemMemory memory;
    private final boolean startUp;
    private boolean inState = true;
    private boolean paused;
    private boolean sitsOutPause;

    Gate(WorldState world, Front front, Placement placement) {
        this.world = world;
        this.front = front;
        this.placement = placement;
        this.startUp = placement.isStartUp();
        this.memory = world.memoryOf(placement.name);
    }

    boolean isStartUp() {
        return startUp;
    }

    /** Notes the state that the tick begins in, so that a change shows to all systems at once, in the next tick. */
    void readState(boolean worldIsPaused, List<Enum<?>> pauses) {
        paused = worldIsPaused;
        sitsOutPause = paused
                && !placement.runsOnce()
                && !placement.runsWhenPaused
                && (placement.state == null || !pauses.contains(placement.state));
        readState();
    }

    /** Whether every tick that the system has sat out was of another state. */
    boolean dependsOnStateAlone() {
        return placement.state != null
                && !placement.runsOnce()
                && placement.period == 1
                && placement.conditions.isEmpty();
    }

    boolean hasLeftItsState() {
        return placement.state != null && !world.isInAny(List.of(placement.state));
    }

    private void readState() {
        Enum<?> state = placement.state;
        if (state != null) {
            Class<?> type = state.getDeclaringClass();
            inState = world.resource(type)
                    .find()
                    .orElseThrow(() -> failure(new NoSuchElementException("The world has no " + type.getSimpleName()
                            + " resource. Set the first state with setResource.")))
                    .equals(state);
        }
    }

    /** Whether the system runs now. A start-up, enter or exit system uses up its turn by this. */
    boolean opens() {
        if (isStartUp()) {
            if (memory.started) {
                return false;
            }
            readState();
        }
        boolean opens = isStateRight()
                && !memory.disabled
                && !sitsOutPause
                && (placement.period == 1 || paused || world.tick() % placement.period == 0)
                && conditionsHold();
        if (opens && isStartUp()) {
            memory.started = true;
        }
        return opens;
    }

    private boolean isStateRight() {
        if (placement.stateRule == Placement.StateRule.WHILE_IN) {
            return inState;
        }
        boolean crossed = memory.inState != inState;
        memory.inState = inState;
        return crossed && inState == (placement.stateRule == Placement.StateRule.ON_ENTER);
    }

    private boolean conditionsHold() {
        try {
            for (int i = 0; i < placement.conditions.size(); i++) {
                if (!placement.conditions.get(i).test(front.world())) {
                    return false;
                }
            }
            return true;
        } catch (RuntimeException thrown) {
            throw failure(thrown);
        }
    }

    private RuntimeException failure(Throwable cause) {
        return front.failure(placement.name, EntityIndex.NONE, cause);
    }
}
