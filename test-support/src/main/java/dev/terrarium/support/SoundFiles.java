package dev.terrarium.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Makes sound files for tests. */
public final class SoundFiles {
    private SoundFiles() {}

    /** Writes the 16-bit sample that the function gives for each frame and channel: as Vorbis if the name ends in ".ogg", and else as WAV. */
    public static void write(Path file, int rate, int channels, int frames, IntBinaryOperator sample)
            throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(2 * channels * frames).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < channels * frames; i++) {
            bytes.putShort((short) sample.applyAsInt(i / channels, i % channels));
        }
        boolean isOgg = file.toString().endsWith(".ogg");
        Path wav = isOgg ? Path.of(file + ".wav") : file;
        AudioFormat format = new AudioFormat(rate, 16, channels, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, frames),
                AudioFileFormat.Type.WAVE,
                wav.toFile());
        if (isOgg) {
            Command.requireTools("oggenc");
            Command encoder = Command.run("oggenc", "--quiet", "--quality=8", "--output=" + file, wav.toString());
            assertThat(encoder.status()).as(encoder.err()).isZero();
        }
    }

    /** A sine that peaks at 10,000, and has so many frames to a cycle. */
    public static int sine(double frame, int period) {
        return (int) Math.round(10_000 * Math.sin(2 * Math.PI * frame / period));
    }
}
