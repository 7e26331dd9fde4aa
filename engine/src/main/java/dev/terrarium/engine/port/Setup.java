package dev.terrarium.engine.port;

import java.util.Map;

/**
 * What a game was started with. Saves and replays hold it, so that they need nothing else.
 *
 * @param game the launcher's name, or empty for a game without one
 * @param options the values of the game's own flags
 * @param files the contents of the files that those flags led to
 */
public record Setup(String game, long seed, Map<String, String> options, Map<String, byte[]> files) {
    public static Setup of(long seed) {
        return new Setup("", seed, Map.of(), Map.of());
    }
}
