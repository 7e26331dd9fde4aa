package dev.terrarium.desktop.audio;

import dev.terrarium.engine.port.AssetException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Reads uncompressed sound files. */
final class Wav {
    private static final long STREAMED_LENGTH = 0x7FFF_0000;

    private Wav() {}

    static Clip read(String name, byte[] file) {
        try (AudioInputStream in = AudioSystem.getAudioInputStream(new ByteArrayInputStream(file))) {
            AudioFormat given = in.getFormat();
            Track.requirePlayable(name, given.getChannels(), given.getSampleRate());
            boolean ofFloats = given.getEncoding().equals(AudioFormat.Encoding.PCM_FLOAT);
            Clip clip = new Clip(ofFloats ? floats(in) : integers(in), given.getChannels(), given.getSampleRate());
            // A file that was written as a stream claims a length of about 2 GiB or more, in place of its real one.
            long claimed = in.getFrameLength();
            if (clip.frames() < claimed && claimed * given.getFrameSize() < STREAMED_LENGTH) {
                throw new AssetException(
                        name, "is cut short: it should have " + claimed + " frames, and has " + clip.frames() + ".");
            }
            return clip;
        } catch (UnsupportedAudioFileException | IOException | IllegalArgumentException failure) {
            throw new AssetException(
                    name,
                    "is not an uncompressed WAV file or an Ogg Vorbis one, or is corrupt: " + failure.getMessage());
        }
    }

    private static short[] integers(AudioInputStream in) throws IOException {
        int channels = in.getFormat().getChannels();
        AudioFormat wanted = new AudioFormat(in.getFormat().getSampleRate(), Short.SIZE, channels, true, false);
        byte[] bytes = AudioSystem.getAudioInputStream(wanted, in).readAllBytes();
        short[] samples = new short[bytes.length / wanted.getFrameSize() * channels];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
        return samples;
    }

    /** Java's own conversion wraps a peak over 1 round. */
    private static short[] floats(AudioInputStream in) throws IOException {
        AudioFormat format = in.getFormat();
        int bits = format.getSampleSizeInBits();
        if (bits != Float.SIZE && bits != Double.SIZE) {
            throw new IOException("its floats have " + bits + " bits.");
        }
        ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes())
                .order(format.isBigEndian() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        short[] samples =
                new short[bytes.remaining() / (bits / Byte.SIZE * format.getChannels()) * format.getChannels()];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = Clip.toSample((bits == Float.SIZE ? bytes.getFloat() : bytes.getDouble()) * -Short.MIN_VALUE);
        }
        return samples;
    }
}
