package dev.terrarium.benchmarks.scenes.shots;

import dev.terrarium.benchmarks.ecs.Job;

/**
 * Shots move and age. In each tick a fiftieth of them are fired, in two kinds by turns, and as many gain a component, lose
 * it, and die.
 */
public final class Shots {
    /** How many ticks a shot lives, and so how many shots there are for each that a tick fires. */
    public static final int LIFETIME = ShotPlan.DIES_AT;

    private Shots() {}

    /** The scene, run until it holds {@code count} shots. */
    public static Job prepare(String contender, int count) {
        int rate = count / LIFETIME;
        Job job = switch (contender) {
            case "plain" -> TerrariumShots.job(TerrariumShots.game(rate, false));
            case "bundle" -> TerrariumShots.job(TerrariumShots.game(rate, true));
            case "flat" -> new FlatShots(rate).job();
            case "grouped" -> new GroupedShots(rate).job();
            case "Artemis" -> new ArtemisShots(rate).job();
            case "Dominion" -> new DominionShots(rate).job();
            case "Ashley" -> new AshleyShots(rate).job();
            case "Fleks" -> new FleksShots(rate).job();
            default -> throw new IllegalArgumentException("The shots have no contender " + contender + ".");
        };
        for (int tick = 0; tick < LIFETIME; tick++) {
            job.run();
        }
        return job;
    }
}
