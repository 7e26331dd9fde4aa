package dev.terrarium.benchmarks.scenes.units;

import dev.terrarium.benchmarks.ecs.Job;

/**
 * Units look up their targets, steer and move. In each tick a twentieth of them send a hit, which wounds its victim and slows or
 * poisons it for some ticks.
 */
public final class Units {
    private Units() {}

    public static Job prepare(String contender, int count) {
        return switch (contender) {
            case "plain" -> TerrariumUnits.job(count);
            case "Artemis" -> new ArtemisUnits(count).job();
            case "Dominion" -> new DominionUnits(count).job();
            case "Ashley" -> new AshleyUnits(count).job();
            case "Fleks" -> new FleksUnits(count).job();

            default -> throw new IllegalArgumentException("The units have no contender " + contender + ".");
        };
    }
}
