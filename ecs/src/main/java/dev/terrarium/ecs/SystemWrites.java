package dev.terrarium.ecs;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changed values that a system, or one piece of it, has to report when it ends. */
final class SystemWrites {
    final @Nullable String system;
    final List<Replacement> replacements = new ArrayList<>();
    /** The change stamp of this run. */
    long stamp;

    SystemWrites(@Nullable String system) {
        this.system = system;
    }

    void report(Reactions reactions) {
        if (!replacements.isEmpty()) {
            replacements.forEach(reactions::noteReplaced);
            replacements.clear();
        }
    }
}
