package dev.terrarium.desktop.test;

import dev.terrarium.desktop.Assets;
import dev.terrarium.desktop.audio.Mixer;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.host.Host;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A game with a mixer, and what would reach its speakers. */
final class Listener {
    static final int SECOND = Mixer.RATE;

    /** Longer than any change that should seem immediate. */
    static final int MOMENT = 500;

    final Game game = new Game(0);
    final World local = game.local().world();
    private final Mixer mixer;

    /** A stretch of what was heard. */
    static final class Heard {
        final int[] left;
        final int[] right;

        Heard(int frames) {
            left = new int[frames];
            right = new int[frames];
        }
    }

    Listener(Path folder) {
        mixer = new Mixer(Host.of(game.install(Assets.folder(folder))).files()::assetBytes, 1, () -> {});
        Host.of(game).sound().setAudio(mixer);
    }

    /** Runs a tick, and then listens for so many frames, in blocks as a device does. */
    Heard hear(int frames) {
        game.tick();
        Heard heard = new Heard(frames);
        for (int at = 0; at < frames; ) {
            short[] block = new short[2 * Math.min(512, frames - at)];
            mixer.read(block);
            for (int i = 0; i < block.length; i += 2, at++) {
                heard.left[at] = block[i];
                heard.right[at] = block[i + 1];
            }
        }
        return heard;
    }

    /** The left and the right sample once a change has taken effect. */
    int[] settled() {
        Heard heard = hear(MOMENT);
        return new int[] {heard.left[MOMENT - 1], heard.right[MOMENT - 1]};
    }

    static double worstError(int[] samples, int from, IntToDoubleFunction expected) {
        return IntStream.range(from, samples.length)
                .mapToDouble(frame -> Math.abs(samples[frame] - expected.applyAsDouble(frame)))
                .max()
                .orElseThrow();
    }
}
