package dev.terrarium.ecs.test.a;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.PerWorld;

/** Has a namesake in another package. */
public final class Rules {
    private Rules() {}

    @PerWorld
    static void update(Commands commands) {
        commands.spawn(new Name("a"));
    }
}
