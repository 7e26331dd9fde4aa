package dev.terrarium.engine;

/** The parts of a gamepad. Each is pushed from 0 to 1, so a stick is four of them: see {@link Cross#LEFT_STICK}. */
public enum Gamepad implements Control {
    // The order is that of the W3C's standard gamepad, in which displays report them.

    /** The lower face button: A on an Xbox pad, and the cross on a PlayStation's. */
    SOUTH,
    /** The right face button. */
    EAST,
    /** The left face button. */
    WEST,
    /** The upper face button. */
    NORTH,
    LEFT_BUMPER,
    RIGHT_BUMPER,
    LEFT_TRIGGER,
    RIGHT_TRIGGER,
    BACK,
    START,
    LEFT_STICK_BUTTON,
    RIGHT_STICK_BUTTON,
    DPAD_UP,
    DPAD_DOWN,
    DPAD_LEFT,
    DPAD_RIGHT,
    LEFT_STICK_LEFT,
    LEFT_STICK_RIGHT,
    LEFT_STICK_UP,
    LEFT_STICK_DOWN,
    RIGHT_STICK_LEFT,
    RIGHT_STICK_RIGHT,
    RIGHT_STICK_UP,
    RIGHT_STICK_DOWN
}
