package dev.terrarium.desktop.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.desktop.Assets;
import dev.terrarium.desktop.audio.Mixer;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Sound;
import dev.terrarium.engine.Tone;
import dev.terrarium.engine.host.Host;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MixerTest {
    @TempDir
    Path folder;

    private final Game game = new Game(0);

    private void writeWav(String name, AudioFormat format, byte[] bytes) throws IOException {
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(bytes), format, bytes.length / format.getFrameSize()),
                AudioFileFormat.Type.WAVE,
                folder.resolve(name).toFile());
    }

    private void writeWav(String name, int rate, int channels, int... samples) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(samples).forEach(sample -> bytes.putShort((short) sample));
        writeWav(name, new AudioFormat(rate, 16, channels, true, false), bytes.array());
    }

    /** The interleaved samples that a tick's events come to, read in blocks that end in the middle of them. */
    private List<Integer> mix(float volume, int frames, Object... events) {
        Mixer mixer = new Mixer(Host.of(game.install(Assets.folder(folder))).files()::assetBytes, volume, () -> {});
        Host.of(game).sound().setAudio(mixer);
        Stream.of(events).forEach(game.world()::send);
        game.tick();
        List<Integer> samples = new ArrayList<>();
        short[] block = new short[6];
        while (samples.size() < 2 * frames) {
            mixer.read(block);
            IntStream.range(0, block.length).forEach(i -> samples.add((int) block[i]));
        }
        return samples.subList(0, 2 * frames);
    }

    @Test
    void soundsAddUpAtTheirVolumesAndThenEnd() throws IOException {
        writeWav("mono.wav", 44_100, 1, 1000, 2000, 3000, 4000);
        writeWav("stereo.wav", 44_100, 2, 400, -400);

        assertThat(mix(0.5f, 5, Sound.of("mono.wav"), new Sound("stereo.wav", 0.5f)))
                .containsExactly(600, 400, 1000, 1000, 1500, 1500, 2000, 2000, 0, 0);
    }

    @Test
    void whatIsTooLoudIsClipped() throws IOException {
        writeWav("loud.wav", 44_100, 2, 30_000, -30_000);

        assertThat(mix(1, 1, Sound.of("loud.wav"), Sound.of("loud.wav"))).containsExactly(32_767, -32_768);
    }

    @Test
    void otherRatesAndDepthsAreConverted() throws IOException {
        writeWav("slow.wav", 22_050, 1, 0, 1000);
        writeWav("bytes.wav", new AudioFormat(44_100, 8, 1, false, false), new byte[] {(byte) 128, 64});

        assertThat(mix(1, 5, Sound.of("slow.wav"))).containsExactly(0, 0, 500, 500, 1000, 1000, 1000, 1000, 0, 0);
        assertThat(mix(1, 2, Sound.of("bytes.wav"))).containsExactly(0, 0, -16_384, -16_384);
    }

    @Test
    void aToneHasItsPitchAndLengthAndStartsFromSilence() {
        List<Integer> samples = mix(1, 30_000, new Tone(440, 0.5f, 1));

        assertThat(IntStream.range(1, 22_050)
                        .filter(frame -> samples.get(2 * frame - 2) < 0 && samples.get(2 * frame) >= 0)
                        .count())
                .isBetween(219L, 220L);
        assertThat(samples.get(0)).isZero();
        assertThat(Collections.max(samples)).isGreaterThan(30_000);
        assertThat(samples.subList(2 * 22_050, samples.size())).containsOnly(0);
    }

    @Test
    void aFileThatIsCutShortIsNamed() throws IOException {
        writeWav("cut.wav", 44_100, 1, new int[100]);
        Files.write(folder.resolve("cut.wav"), Arrays.copyOf(Files.readAllBytes(folder.resolve("cut.wav")), 64));

        assertThatThrownBy(() -> mix(1, 1, Sound.of("cut.wav"))).hasMessageContaining("\"cut.wav\" is cut short");
    }

    @Test
    void mutedItIsSilentAndStillNamesABrokenFile() throws IOException {
        Files.writeString(folder.resolve("broken.wav"), "RIFF....WAVE");

        assertThat(mix(0, 300, Tone.of(440, 1))).containsOnly(0);
        assertThatThrownBy(() -> mix(0, 1, Sound.of("broken.wav")))
                .hasMessageStartingWith("The asset \"broken.wav\" is not an uncompressed WAV file");
    }
}
