package dev.terrarium.engine;

import dev.terrarium.ecs.Snapshot;
import dev.terrarium.engine.tick.Simulation;
import java.util.LinkedHashMap;
import java.util.Map;

/** A copy of all the worlds of a game's simulation, from {@link Game#snapshot}. The local side is not in it. */
public final class GameSnapshot {
    final Map<String, Snapshot> worlds = new LinkedHashMap<>();
    final boolean over;

    GameSnapshot(Simulation simulation) {
        simulation.worlds().forEach(world -> worlds.put(world.name(), world.snapshot()));
        this.over = simulation.over;
    }
}
