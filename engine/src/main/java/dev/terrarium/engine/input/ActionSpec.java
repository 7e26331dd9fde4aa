package dev.terrarium.engine.input;

import java.util.List;

/**
 * An action, with the controls that work it unless a player binds others.
 *
 * @param width how many controls one binding has: 1 for a button, 2 for an axis (less, more), and 4 for a direction (left, right, up, down)
 */
public record ActionSpec(String name, int width, List<List<Integer>> bindings) {
    /** The names that its values go under. */
    public List<String> channels() {
        return width == 4 ? List.of(name + ".x", name + ".y") : List.of(name);
    }

    boolean isButton() {
        return width == 1;
    }
}
