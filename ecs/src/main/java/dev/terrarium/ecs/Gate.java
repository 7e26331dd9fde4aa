package dev.terrarium.ecs;

import java.util.NoSuchElementException;

/** Decides whether a system runs in this tick of one world. */
final class Gate {
    private final Core core;
    private final Placement placement;
    private final SystemMemory memory;
    private boolean inState = true;

    Gate(Core core, Placement placement) {
        this.core = core;
        this.placement = placement;
        this.memory = core.state.memoryOf(placement.name);
    }

    boolean isStartUp() {
        return placement.isStartUp();
    }

    /** Notes the state that the tick begins in, so that a change shows to all systems at once, in the next tick. */
    void readState() {
        Enum<?> state = placement.state;
        if (state != null) {
            Class<?> type = state.getDeclaringClass();
            inState = core.resource(type)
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
                && core.state.time.tick() % placement.period == 0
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
                if (!placement.conditions.get(i).test(core.world)) {
                    return false;
                }
            }
            return true;
        } catch (RuntimeException thrown) {
            throw failure(thrown);
        }
    }

    private SystemException failure(Throwable cause) {
        return new SystemException(placement.name, 0, core.state.time.tick(), cause);
    }
}
