package dev.terrarium.desktop.audio;

import dev.terrarium.engine.port.Audio;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Adds up the sounds that are playing, as 16-bit stereo samples. The game's thread starts them, and another reads. */
@SuppressWarnings("exports") // It is exported only to the launcher, which sees the same packages.
public final class Mixer implements Audio {
    public static final int RATE = 44_100;

    /** Past this the oldest sound gives way, which also bounds a mixer that nobody reads. */
    private static final int MOST_VOICES = 64;

    private final Function<String, byte[]> files;
    private final float masterVolume;
    private final Runnable onSound;
    private final Map<String, Clip> clips = new HashMap<>();
    private final Deque<Voice> voices = new ArrayDeque<>();
    private float[] sum = new float[0];

    /** {@code onSound} is told whenever something starts to play. */
    public Mixer(Function<String, byte[]> files, float masterVolume, Runnable onSound) {
        this.files = files;
        this.masterVolume = masterVolume;
        this.onSound = onSound;
    }

    /** The file is decoded even when it will not be heard, so that a broken one shows up in any run. */
    @Override
    public void sound(String asset, float volume) {
        start(clips.computeIfAbsent(asset, name -> Clip.decode(name, files.apply(name)))
                .play(volume * masterVolume));
    }

    @Override
    public void tone(float hertz, float seconds, float volume) {
        start(new Note(hertz, seconds, volume * masterVolume));
    }

    private void start(Voice voice) {
        if (masterVolume > 0) {
            synchronized (this) {
                if (voices.size() == MOST_VOICES) {
                    voices.remove();
                }
                voices.add(voice);
            }
            onSound.run();
        }
    }

    /** Fills the array with the next frames, left then right. What is too loud is clipped, and never wraps round. */
    public synchronized void read(short[] samples) {
        if (sum.length != samples.length) {
            sum = new float[samples.length];
        }
        Arrays.fill(sum, 0);
        voices.removeIf(voice -> !voice.addTo(sum));
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sum[i])));
        }
    }
}
