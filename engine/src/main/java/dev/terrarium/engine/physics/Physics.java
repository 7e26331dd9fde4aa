package dev.terrarium.engine.physics;

import dev.terrarium.ecs.SystemDef;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Velocity;

/**
 * The physics systems. A game adds those that it wants, in the order that it wants.
 *
 * <pre>{@code
 * game.add(Physics.FRICTION, Physics.MOVE, Physics.DETECT, Physics.REBOUND);
 * }</pre>
 */
public final class Physics {
    /** Adds the {@link Gravity} to the velocity of each {@link Body} that is not {@link Weightless}. */
    public static final SystemDef GRAVITY = named("gravity", ForcesSystems.FALL);
    /** Slows what has {@link Friction}, down to rest. */
    public static final SystemDef FRICTION = named("friction", ForcesSystems.BRAKE);
    /** Holds what has a {@link SpeedLimit} to it. */
    public static final SystemDef SPEED_LIMIT = named("speedLimit", ForcesSystems.LIMIT);
    /** Momentum: moves what has a {@link Velocity} and no {@link Footing}. A fast {@link Body} stops just inside the first wall or body on its way. */
    public static final SystemDef MOVE = named("move", MomentumSystems.MOVE);
    /** Moves what has a {@link Footing}, across and then down, as far as walls and platforms let it. */
    public static final SystemDef MOVE_AND_SLIDE = named("moveAndSlide", SlidingSystems.MOVE);
    /** Bounces or wraps what has {@link Bounds}. */
    public static final SystemDef KEEP_IN_BOUNDS = named("keepInBounds", ForcesSystems.CONFINE);
    /** Finds the overlaps, and sets the {@link Contacts}. It moves nothing. */
    public static final SystemDef DETECT = named("detect", DetectionSystems.DETECT);
    /** Parts each {@link Body} from walls and other bodies, elastically. A schedule refuses a system that moves anything between {@link #DETECT} and this. */
    public static final SystemDef REBOUND =
            named("rebound", ReboundSystems.RESOLVE).relyingOn(DETECT, Position.class);

    private Physics() {}

    private static SystemDef named(String name, SystemDef system) {
        return system.named("terrarium.Physics." + name);
    }
}
