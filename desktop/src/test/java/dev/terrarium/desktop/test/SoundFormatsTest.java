package dev.terrarium.desktop.test;

import static dev.terrarium.desktop.test.Listener.SECOND;
import static dev.terrarium.desktop.test.Listener.worstError;
import static dev.terrarium.support.SoundFiles.sine;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.desktop.test.Listener.Heard;
import dev.terrarium.engine.Music;
import dev.terrarium.engine.Sound;
import dev.terrarium.support.Command;
import dev.terrarium.support.SoundFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundFormatsTest {
    private static final int PCM = 1;
    private static final int FLOAT = 3;

    @TempDir
    Path folder;

    private Heard play(String name, int frames) {
        Listener ear = new Listener(folder);
        ear.local.send(Sound.of(name));
        return ear.hear(frames);
    }

    private void writeWav(int encoding, int bits, boolean extensible, byte[] data) throws IOException {
        ByteBuffer file =
                ByteBuffer.allocate((extensible ? 68 : 44) + data.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(US_ASCII)).putInt(file.capacity() - 8).put("WAVEfmt ".getBytes(US_ASCII));
        file.putInt(extensible ? 40 : 16)
                .putShort((short) (extensible ? 0xFFFE : encoding))
                .putShort((short) 1);
        file.putInt(SECOND)
                .putInt(SECOND * bits / 8)
                .putShort((short) (bits / 8))
                .putShort((short) bits);
        if (extensible) {
            file.putShort((short) 22).putShort((short) bits).putInt(4).putInt(encoding);
            file.put(HexFormat.of().parseHex("00001000800000aa00389b71"));
        }
        Files.write(
                folder.resolve("a.wav"),
                file.put("data".getBytes(US_ASCII))
                        .putInt(data.length)
                        .put(data)
                        .array());
    }

    @ParameterizedTest
    @CsvSource({"32, false", "32, true", "64, false", "64, true"})
    void floatsBeyondOneAreClipped(int bits, boolean extensible) throws IOException {
        double[] levels = {0.5, -0.25, 1, 1.2, -1.2, 1e30, Double.NEGATIVE_INFINITY, Double.NaN};
        ByteBuffer data = ByteBuffer.allocate(levels.length * bits / 8).order(ByteOrder.LITTLE_ENDIAN);
        for (double level : levels) {
            if (bits == 32) {
                data.putFloat((float) level);
            } else {
                data.putDouble(level);
            }
        }
        writeWav(FLOAT, bits, extensible, data.array());

        assertThat(play("a.wav", 8).left).containsExactly(16_384, -8192, 32_767, 32_767, -32_768, 32_767, -32_768, 0);
    }

    @ParameterizedTest
    @CsvSource({"8, ff00", "16, ff7f0080", "24, ffff7f000080", "32, ffffff7f00000080"})
    void integersAtFullScaleStayThere(int bits, String data) throws IOException {
        writeWav(PCM, bits, false, HexFormat.of().parseHex(data));

        assertThat(play("a.wav", 2).left).containsExactly(32_767, -32_768);
    }

    /** Bursts of noise make the encoder switch between its two sizes of block, and overshoot full scale. */
    private byte[] writeOgg(int channels, int frames) throws IOException {
        Random noise = new Random(1);
        SoundFiles.write(
                folder.resolve("a.ogg"),
                SECOND,
                channels,
                frames,
                (frame, side) -> frame % 9000 < 600 ? noise.nextInt(65_536) : sine(frame, 70 + 30 * side));
        return Files.readAllBytes(folder.resolve("a.ogg"));
    }

    private void assertSoundsAsTheReferenceDecoderHasIt(int channels) throws IOException {
        Command.requireTools("oggdec");
        assertThat(Command.run(folder, "oggdec", "--quiet", "--raw", "--output=a.raw", "a.ogg")
                        .status())
                .isZero();
        ShortBuffer reference = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("a.raw")))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
        int frames = reference.limit() / channels;

        Heard heard = play("a.ogg", frames + 3000);

        assertThat(worstError(heard.left, 0, frame -> frame < frames ? reference.get(frame * channels) : 0))
                .isLessThan(2);
        assertThat(worstError(heard.right, 0, frame -> frame < frames ? reference.get((frame + 1) * channels - 1) : 0))
                .isLessThan(2);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 777", "2, 777", "2, 30001", "1, 230001", "2, 230001"})
    void anOggSoundsAsTheReferenceDecoderHasIt(int channels, int frames) throws IOException {
        writeOgg(channels, frames);

        assertSoundsAsTheReferenceDecoderHasIt(channels);
    }

    @Test
    void anOggThatWasCutFromALongerOneBeginsAtTheCut() throws IOException {
        writeOgg(2, 100_000);
        Command.requireTools("vcut");
        Files.move(folder.resolve("a.ogg"), folder.resolve("whole.ogg"));
        assertThat(Command.run(folder, "vcut", "whole.ogg", "head.ogg", "a.ogg", "33333")
                        .status())
                .isZero();

        assertSoundsAsTheReferenceDecoderHasIt(2);
    }

    private void assertRefused(byte[] file, String problem) throws IOException {
        Files.write(folder.resolve("bad.ogg"), file);
        Listener ear = new Listener(folder);
        ear.local.setResource(Music.of("bad.ogg"));

        assertThatThrownBy(ear.game::tick)
                .hasMessageStartingWith("The asset \"bad.ogg\"")
                .hasMessageContaining(problem);
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    @Test
    void damageAnywhereInALongOggIsNamedAsItStarts() throws IOException {
        byte[] good = writeOgg(2, 230_001);
        int lastPage = new String(good, ISO_8859_1).lastIndexOf("OggS");
        int pageBefore = new String(good, ISO_8859_1).lastIndexOf("OggS", lastPage - 1);

        for (int at : new int[] {30, 200, good.length / 2, good.length - 1}) {
            byte[] flipped = good.clone();
            flipped[at] ^= 1;
            assertRefused(flipped, "is damaged");
            assertRefused(Arrays.copyOf(good, at), "cut short");
        }
        assertRefused(Arrays.copyOf(good, lastPage), "cut short");
        assertRefused(
                joined(Arrays.copyOf(good, pageBefore), Arrays.copyOfRange(good, lastPage, good.length)),
                "out of order");
        assertRefused(joined(good, good), "more than one Ogg stream");
    }

    /** With a correct checksum, so that it gets past the container. */
    private static byte[] resealed(byte[] file, int page) {
        int end = new String(file, ISO_8859_1).indexOf("OggS", page + 1);
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putInt(page + 22, 0);
        int checksum = 0;
        for (int at = page; at < end; at++) {
            checksum ^= file[at] << 24;
            for (int bit = 0; bit < 8; bit++) {
                checksum = (checksum << 1) ^ (checksum < 0 ? 0x04C1_1DB7 : 0);
            }
        }
        return bytes.putInt(page + 22, checksum).array();
    }

    @Test
    void anOggOfAnotherCodecIsNamed() throws IOException {
        byte[] file = writeOgg(1, 777);
        ByteBuffer.wrap(file).put(28, "OpusHead".getBytes(US_ASCII));

        assertRefused(resealed(file, 0), "holds no Vorbis sound");
    }

    @Test
    void anOggWithBrokenCodeBooksIsNamed() throws IOException {
        byte[] file = writeOgg(1, 777);
        String text = new String(file, ISO_8859_1);
        int books = text.indexOf("BCV");
        file[books] = 0;

        assertRefused(resealed(file, text.lastIndexOf("OggS", books)), "its headers cannot be read");
    }

    @Test
    void surroundSoundIsNamed() throws IOException {
        assertRefused(writeOgg(6, 777), "has 6 channels");
    }

    @Test
    void aFileOfAnotherKindIsNamed() throws IOException {
        byte[] noise = new byte[200_000];
        new Random(1).nextBytes(noise);

        assertRefused(noise, "is not an uncompressed WAV file or an Ogg Vorbis one");
        assertRefused(new byte[0], "is not an uncompressed WAV file or an Ogg Vorbis one");
    }
}
