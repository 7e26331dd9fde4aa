package dev.terrarium.desktop.audio;

import dev.terrarium.engine.port.Audio;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Adds up the sounds that are playing, as 16-bit stereo samples. The game's thread starts them, and another reads. */
@SuppressWarnings("exports") // It is exported only to modules that see the same packages.
public final class Mixer implements Audio {
    public static final int RATE = 44_100;

    private final Function<String, byte[]> files;
    private final float masterVolume;
    private final Runnable onSound;
    private final Map<String, Track> tracks = new HashMap<>();
    private final Bus music = new Bus();
    private final Bus effects = new Bus();
    private float[] sum = new float[0];

    /** {@code onSound} is told whenever something starts to play. */
    public Mixer(Function<String, byte[]> files, float masterVolume, Runnable onSound) {
        this.files = files;
        this.masterVolume = masterVolume;
        this.onSound = onSound;
    }

    /** The file is read even when it will not be heard, so that a broken one shows up in any run. */
    private Track track(String asset) {
        return tracks.computeIfAbsent(asset, name -> Track.read(name, files.apply(name)));
    }

    @Override
    public void sound(String asset, float volume) {
        effect(asset, volume, 1, 0);
    }

    @Override
    public void effect(String asset, float volume, float pitch, float pan) {
        Track track = track(asset);
        if (masterVolume > 0) {
            playOut(Playback.once(track, volume, pitch, pan));
        }
    }

    @Override
    public void tone(float hertz, float seconds, float volume) {
        if (masterVolume > 0) {
            playOut(new Note(hertz, seconds, volume));
        }
    }

    private void playOut(Voice voice) {
        synchronized (this) {
            effects.playOut(voice);
        }
        onSound.run();
    }

    @Override
    public Looping loop(String asset, float volume, float pitch, float pan) {
        Track track = track(asset);
        return masterVolume > 0 ? hold(effects, Playback.looping(track, volume, pitch, pan, 0)) : Looping.SILENT;
    }

    @Override
    public Looping music(String asset, float volume, float fadeSeconds) {
        Track track = track(asset);
        return masterVolume > 0 ? hold(music, Playback.looping(track, volume, 1, 0, fadeSeconds)) : Looping.SILENT;
    }

    private Looping hold(Bus bus, Playback playback) {
        synchronized (this) {
            bus.hold(playback);
        }
        onSound.run();
        return new Looping() {
            @Override
            public void adjust(float volume, float pitch, float pan) {
                synchronized (Mixer.this) {
                    playback.adjust(volume, pitch, pan);
                }
            }

            @Override
            public void stop(float fadeSeconds) {
                synchronized (Mixer.this) {
                    playback.stop(fadeSeconds);
                    bus.playOut(playback);
                }
            }
        };
    }

    @Override
    public synchronized void setVolumes(float ofMusic, float ofEffects) {
        music.setVolume(ofMusic);
        effects.setVolume(ofEffects);
    }

    /** Fills the array with the next frames, left then right. What is too loud is clipped. */
    public synchronized void read(short[] samples) {
        if (sum.length != samples.length) {
            sum = new float[samples.length];
        }
        Arrays.fill(sum, 0);
        music.addTo(sum);
        effects.addTo(sum);
        for (int i = 0; i < samples.length; i++) {
            samples[i] = Clip.toSample(masterVolume * sum[i]);
        }
    }
}
