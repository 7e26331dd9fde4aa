package dev.terrarium.engine.turns.waiting;

import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.KeyPress;
import java.util.List;

/** Keys that came while the player could not act. */
@Resource(name = "terrarium.TypedAhead")
public record TypedAhead(List<KeyPress> presses) {
    /** Drops the keys and the orders that are waiting, and returns whether there were any. If not, it changes nothing. */
    public static boolean forgetAll(World world) {
        boolean hadKeys = world.findResource(TypedAhead.class)
                .filter(keys -> !keys.presses.isEmpty())
                .isPresent();
        if (hadKeys) {
            world.removeResource(TypedAhead.class);
        }
        return world.query().includingDisabled().removeAll(WaitingOrders.class) > 0 || hadKeys;
    }
}
