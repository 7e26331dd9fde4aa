package dev.terrarium.desktop.audio;

import dev.terrarium.engine.Maths;
import dev.terrarium.engine.port.AssetException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** A decoded sound file, at its own rate. */
final class Clip {
    private static final long STREAMED_LENGTH = 0x7FFF_0000;

    private final short[] samples;
    private final int channels;
    private final double step;

    private Clip(short[] samples, int channels, float rate) {
        this.samples = samples;
        this.channels = channels;
        this.step = rate / Mixer.RATE;
    }

    static Clip decode(String name, byte[] file) {
        try (AudioInputStream in = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
            AudioFormat given = in.getFormat();
            if (!(given.getSampleRate() >= 1000) || given.getChannels() > 2) {
                throw new AssetException(
                        name,
                        "has " + given.getChannels() + " channels at " + given.getSampleRate()
                                + " Hz. A sound is mono or stereo, at 1000 Hz or more.");
            }
            AudioFormat wanted = new AudioFormat(given.getSampleRate(), Short.SIZE, given.getChannels(), true, false);
            byte[] bytes = AudioSystem.getAudioInputStream(wanted, in).readAllBytes();
            // A file that was written as a stream claims a length of about 2 GiB or more, in place of its real one.
            long claimed = in.getFrameLength();
            if (bytes.length / wanted.getFrameSize() < claimed && claimed * given.getFrameSize() < STREAMED_LENGTH) {
                throw new AssetException(
                        name,
                        "is cut short: it should have " + claimed + " frames, and has "
                                + bytes.length / wanted.getFrameSize() + ".");
            }
            short[] samples = new short[bytes.length / wanted.getFrameSize() * given.getChannels()];
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer()
                    .get(samples);
            return new Clip(samples, given.getChannels(), given.getSampleRate());
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException failure) {
            throw new AssetException(name, "is not an uncompressed WAV file, or is corrupt: " + failure.getMessage());
        }
    }

    Voice play(float volume) {
        return new Voice() {
            private long played;

            @Override
            public boolean addTo(float[] sum) {
                for (int at = 0; at < sum.length; at += 2) {
                    double position = (double) played++ * step;
                    if (position * channels >= samples.length) {
                        return false;
                    }
                    sum[at] += volume * sampleAt(position, 0);
                    sum[at + 1] += volume * sampleAt(position, channels - 1);
                }
                return true;
            }
        };
    }

    private float sampleAt(double position, int channel) {
        int before = ((int) position) * channels + channel;
        int after = before + channels < samples.length ? before + channels : before;
        return Maths.lerp(samples[before], samples[after], (float) (position % 1));
    }
}
