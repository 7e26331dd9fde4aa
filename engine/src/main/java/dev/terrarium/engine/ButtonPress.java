package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/**
 * On the local side: a {@link ButtonAction} went down, or repeated because it is held. These come in order, so they suit menus and
 * turn-based moves.
 *
 * @param action its name
 * @param shift whether its key was pressed with Shift, or typed a capital
 * @param repeats whether the button was down already. Skip these for what should happen once, such as pausing.
 */
@Event(name = "terrarium.ButtonPress")
public record ButtonPress(Seat seat, String action, boolean shift, boolean repeats) {
    /** Whether it is a press of this button. */
    public boolean is(ButtonAction button) {
        return action.equals(button.name());
    }
}
