package dev.terrarium.engine;

import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;
import java.util.List;

/** Refuses what would silently do nothing in the simulation. */
final class LocalOnly {
    private static final List<Class<?>> COMPONENTS = List.of(SoundLoop.class, Emitter.class, Viewport.class);
    private static final List<Class<?>> RESOURCES = List.of(Music.class, Volumes.class);

    private final World simulation;
    private final List<Query> misplaced;

    LocalOnly(World simulation) {
        this.simulation = simulation;
        this.misplaced = COMPONENTS.stream().map(type -> simulation.query(type)).toList();
    }

    void check() {
        for (int i = 0; i < misplaced.size(); i++) {
            refuseIf(!misplaced.get(i).isEmpty(), COMPONENTS.get(i));
        }
        for (Class<?> resource : RESOURCES) {
            refuseIf(simulation.findResource(resource).isPresent(), resource);
        }
    }

    private static void refuseIf(boolean isMisplaced, Class<?> type) {
        if (isMisplaced) {
            throw new IllegalStateException(type.getSimpleName()
                    + " is in the simulation, and only works on the local side. Put it in game.local().world().");
        }
    }
}
