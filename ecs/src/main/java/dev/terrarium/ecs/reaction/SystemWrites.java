package dev.terrarium.ecs.reaction;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changed values that a system, or one piece of it, has to report when it ends. */
public final class SystemWrites {
    public final @Nullable String system;
    public final List<Replacement> replacements = new ArrayList<>();
    /** The change stamp of this run. */
    public long stamp;

    public SystemWrites(@Nullable String system) {
        this.system = system;
    }

    public void report(Reactions reactions) {
        if (!replacements.isEmpty()) {
            replacements.forEach(reactions::noteReplaced);
            replacements.clear();
        }
    }
}
