package dev.terrarium.engine;

import java.util.List;

/** Four controls that work a {@link DirectionAction}. All are keys, or all are of a gamepad. */
public record Cross(Control left, Control right, Control up, Control down) {
    public static final Cross ARROWS = new Cross(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN);

    /** By place, so that they form a cross under any layout. */
    public static final Cross WASD = new Cross(Key.at('a'), Key.at('d'), Key.at('w'), Key.at('s'));

    public static final Cross DPAD =
            new Cross(Gamepad.DPAD_LEFT, Gamepad.DPAD_RIGHT, Gamepad.DPAD_UP, Gamepad.DPAD_DOWN);
    public static final Cross LEFT_STICK = new Cross(
            Gamepad.LEFT_STICK_LEFT, Gamepad.LEFT_STICK_RIGHT, Gamepad.LEFT_STICK_UP, Gamepad.LEFT_STICK_DOWN);
    public static final Cross RIGHT_STICK = new Cross(
            Gamepad.RIGHT_STICK_LEFT, Gamepad.RIGHT_STICK_RIGHT, Gamepad.RIGHT_STICK_UP, Gamepad.RIGHT_STICK_DOWN);

    static final List<Cross> USUAL = List.of(ARROWS, WASD, LEFT_STICK, DPAD);

    /** Refuses a key together with a part of a gamepad. */
    public Cross {
        Bindings.requireOneDevice(left, right, up, down);
    }

    /** Left and right. */
    public Lever horizontal() {
        return new Lever(left, right);
    }

    /** Up, which is negative as on the screen, and down. */
    public Lever vertical() {
        return new Lever(up, down);
    }
}
