package dev.terrarium.engine;

import dev.terrarium.ecs.Component;
import java.util.List;

/** Steps the entity's {@link Sprite} through some glyphs, in equal shares of the tween. */
@Component(name = "terrarium.GlyphCycle")
public record GlyphCycle(List<String> glyphs, Tween tween) {
    /** Refuses an empty list. */
    public GlyphCycle {
        if (glyphs.isEmpty()) {
            throw new IllegalArgumentException("A glyph cycle needs at least one glyph.");
        }
    }
}
