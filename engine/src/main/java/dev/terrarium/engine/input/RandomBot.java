package dev.terrarium.engine.input;

import dev.terrarium.ecs.Rng;
import java.util.List;

/** Works a player's actions at random, each for about half a second at a time. */
public final class RandomBot {
    private static final double CHANGES_A_SECOND = 2;

    private RandomBot() {}

    public static void play(Hand hand, List<ActionSpec> actions, Rng random, int beatsPerSecond) {
        for (ActionSpec action : actions) {
            if (random.chance(Math.min(1, CHANGES_A_SECOND / beatsPerSecond))) {
                float[] values = new float[action.channels().size()];
                for (int i = 0; i < values.length; i++) {
                    values[i] =
                            action.isButton() ? random.nextInt(2) : Math.max(-1, Math.min(1, random.nextFloat(-2, 2)));
                }
                hand.push(action, values);
            }
        }
    }
}
