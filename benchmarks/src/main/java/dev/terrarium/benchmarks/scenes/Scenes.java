package dev.terrarium.benchmarks.scenes;

import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.benchmarks.scenes.fifty.Fifty;
import dev.terrarium.benchmarks.scenes.shots.Shots;
import dev.terrarium.benchmarks.scenes.units.Units;
import java.util.List;

/** Whole games, in which a job is one tick. */
public final class Scenes {
    public static final List<String> NAMES = List.of("shots", "fifty", "units");

    private Scenes() {}

    /** How many entities the scene is measured with. */
    public static int count(String scene) {
        return switch (scene) {
            case "shots" -> 100_000;
            case "fifty" -> 1000;
            case "units" -> 20_000;
            default -> throw unknown(scene);
        };
    }

    public static Job prepare(String contender, String scene, int count) {
        return switch (scene) {
            case "shots" -> Shots.prepare(contender, count);
            case "fifty" -> Fifty.prepare(contender, count);
            case "units" -> Units.prepare(contender, count);
            default -> throw unknown(scene);
        };
    }

    private static IllegalArgumentException unknown(String scene) {
        return new IllegalArgumentException("There is no scene " + scene + ". There are " + NAMES + ".");
    }
}
