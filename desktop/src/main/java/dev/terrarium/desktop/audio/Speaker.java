package dev.terrarium.desktop.audio;

import dev.terrarium.engine.Game;
import dev.terrarium.engine.host.Host;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays a game's sounds on a thread of its own. The device is opened at the first sound, and without one there is silence. */
public final class Speaker implements AutoCloseable {
    /** About 12 ms. The device holds four of these. */
    private static final int BLOCK_FRAMES = 512;

    private final Mixer mixer;
    private final AtomicBoolean started = new AtomicBoolean();
    private volatile boolean closed;

    /** Becomes the game's audio. At the volume 0 no device is touched. */
    public Speaker(Game game, float volume) {
        mixer = new Mixer(Host.of(game).files()::assetBytes, volume, this::start);
        Host.of(game).sound().setAudio(mixer);
    }

    private void start() {
        if (!started.getAndSet(true)) {
            Thread thread = new Thread(this::play, "terrarium-sound");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private void play() {
        AudioFormat format = new AudioFormat(Mixer.RATE, Short.SIZE, 2, true, false);
        short[] samples = new short[2 * BLOCK_FRAMES];
        byte[] bytes = new byte[2 * samples.length];
        try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
            line.open(format, 4 * bytes.length);
            line.start();
            // Writing waits for room, which paces the loop. A short write means that the device has gone.
            do {
                mixer.read(samples);
                ByteBuffer.wrap(bytes)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asShortBuffer()
                        .put(samples);
            } while (!closed && line.write(bytes, 0, bytes.length) == bytes.length);
        } catch (LineUnavailableException | IllegalArgumentException noDevice) {
            closed = true;
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
