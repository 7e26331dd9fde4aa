package dev.terrarium.engine.host;

import dev.terrarium.engine.Game;
import dev.terrarium.engine.port.Ports;

/** The one way from a game to its ports. */
@SuppressWarnings("exports") // It is exported only to modules that see the same packages.
public final class Host {
    private Host() {}

    @SuppressWarnings("deprecation") // It is deprecated for all but Terrarium's own modules.
    public static Ports of(Game game) {
        return game.hosted();
    }
}
