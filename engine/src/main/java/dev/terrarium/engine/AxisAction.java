package dev.terrarium.engine;

/**
 * An action with a value from -1 to 1.
 *
 * <pre>{@code
 * static final AxisAction RUN = AxisAction.horizontal("run");
 * static final AxisAction ZOOM = AxisAction.of("zoom", new Lever(Key.of('-'), Key.of('+')));
 * }</pre>
 */
public final class AxisAction extends PlayerAction {
    private AxisAction(String name, Lever[] levers) {
        super(name, 2, Bindings.of(levers));
    }

    /** An axis that any of these levers works. */
    public static AxisAction of(String name, Lever... levers) {
        return new AxisAction(name, levers);
    }

    /** Left and right: on the arrows, WASD, the left stick and the D-pad. */
    public static AxisAction horizontal(String name) {
        return of(name, Cross.USUAL.stream().map(Cross::horizontal).toArray(Lever[]::new));
    }

    /** Up, which is negative, and down: on the arrows, WASD, the left stick and the D-pad. */
    public static AxisAction vertical(String name) {
        return of(name, Cross.USUAL.stream().map(Cross::vertical).toArray(Lever[]::new));
    }
}
