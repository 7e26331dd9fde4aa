package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import dev.terrarium.engine.render.Marks;

/** How what an entity draws combines with what lies under it. Without this it covers that. */
@Component(name = "terrarium.Blend")
public record Blend(Blend.Mode mode) {
    public static final Blend NORMAL = new Blend(Mode.NORMAL);

    /** Adds light, as fire and lasers do. */
    public static final Blend ADD = new Blend(Mode.ADD);

    /** Darkens, as shadows and tinted glass do. */
    public static final Blend MULTIPLY = new Blend(Mode.MULTIPLY);

    /** The three ways. */
    public enum Mode {
        NORMAL,
        ADD,
        MULTIPLY
    }

    int bits() {
        return mode == Mode.NORMAL ? 0 : mode == Mode.ADD ? Marks.ADD : Marks.MULTIPLY;
    }
}
