package dev.terrarium.engine;

/**
 * An action that points somewhere, with a length of at most 1. So two keys together are no faster than one.
 *
 * <pre>{@code
 * static final DirectionAction MOVE = DirectionAction.usual("move");
 * static final DirectionAction AIM = DirectionAction.of("aim", Cross.RIGHT_STICK);
 * }</pre>
 */
public final class DirectionAction extends PlayerAction {
    final String xName;
    final String yName;

    private DirectionAction(String name, Cross[] crosses) {
        super(name, 4, Bindings.of(crosses));
        this.xName = spec.channels().get(0);
        this.yName = spec.channels().get(1);
    }

    /** A direction that any of these crosses works. */
    public static DirectionAction of(String name, Cross... crosses) {
        return new DirectionAction(name, crosses);
    }

    /** On the arrows, WASD, the left stick and the D-pad. */
    public static DirectionAction usual(String name) {
        return of(name, Cross.USUAL.toArray(new Cross[0]));
    }
}
