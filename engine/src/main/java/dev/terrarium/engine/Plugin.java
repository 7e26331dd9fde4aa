package dev.terrarium.engine;

/** A game, or a reusable part of one: whatever adds systems, entities and painters to a {@link Game}. */
@FunctionalInterface
public interface Plugin {
    /** Called once, before the first tick. */
    void install(Game game);
}
