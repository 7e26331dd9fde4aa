package dev.terrarium.engine;

/**
 * An action that is pressed, held and released.
 *
 * <pre>{@code
 * static final ButtonAction JUMP = ButtonAction.of("jump", Key.SPACE, Gamepad.SOUTH);
 * }</pre>
 */
public final class ButtonAction extends PlayerAction {
    private ButtonAction(String name, Control[] controls) {
        super(name, 1, Bindings.of(controls));
    }

    /** A button that any of these controls works. */
    public static ButtonAction of(String name, Control... controls) {
        return new ButtonAction(name, controls);
    }
}
