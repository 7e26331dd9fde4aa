package dev.terrarium.engine;

import dev.terrarium.engine.input.ActionSpec;
import java.util.List;

/**
 * Something that a player can do, with the controls that work it until they bind others. Keep each in a constant, add it with
 * {@link Game#actions}, and read it from {@link Players}. Saves and replays hold its name.
 */
public abstract sealed class PlayerAction permits ButtonAction, AxisAction, DirectionAction {
    final ActionSpec spec;

    PlayerAction(String name, int width, List<List<Integer>> bindings) {
        if (name.isBlank() || name.contains(".")) {
            throw new IllegalArgumentException(
                    "An action needs a name with no full stop in it, unlike \"" + name + "\".");
        }
        this.spec = new ActionSpec(name, width, bindings);
    }

    /** The name that it was made with. */
    public final String name() {
        return spec.name();
    }

    @Override
    public final String toString() {
        return name();
    }
}
