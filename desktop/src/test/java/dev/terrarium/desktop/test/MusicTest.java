package dev.terrarium.desktop.test;

import static dev.terrarium.desktop.test.Listener.MOMENT;
import static dev.terrarium.desktop.test.Listener.SECOND;
import static dev.terrarium.desktop.test.Listener.worstError;
import static dev.terrarium.support.SoundFiles.sine;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.desktop.test.Listener.Heard;
import dev.terrarium.engine.GameSnapshot;
import dev.terrarium.engine.Music;
import dev.terrarium.engine.Sound;
import dev.terrarium.engine.SoundLoop;
import dev.terrarium.engine.Tone;
import dev.terrarium.engine.Volumes;
import dev.terrarium.support.SoundFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MusicTest {
    @TempDir
    Path folder;

    private Listener ear;

    @BeforeEach
    void writeSounds() throws IOException {
        ear = new Listener(folder);
        SoundFiles.write(folder.resolve("left.wav"), SECOND, 2, 100, (frame, side) -> side == 0 ? 10_000 : 0);
        SoundFiles.write(folder.resolve("right.wav"), SECOND, 2, 100, (frame, side) -> side == 1 ? 10_000 : 0);
        SoundFiles.write(folder.resolve("rise.wav"), SECOND, 1, 30_000, (frame, side) -> frame);
    }

    private void play(String asset) {
        ear.local.setResource(Music.of(asset).withFade(0));
    }

    /** A frame too many or too few would put every later one out by up to 1,250. The longest files are streamed. */
    @ParameterizedTest
    @CsvSource({
        "a.wav, 44100, 3050, 0",
        "a.wav, 48000, 3050, 25",
        "a.ogg, 44100, 3050, 300",
        "a.ogg, 44100, 250050, 300",
        "a.ogg, 22050, 125050, 300"
    })
    void itLoopsWithoutAGap(String name, int rate, int frames, double tolerance) throws IOException {
        SoundFiles.write(folder.resolve(name), rate, 2, frames, (frame, side) -> sine(frame, 50) / (1 + side));
        play(name);

        Heard heard = ear.hear((int) (3.5 * frames * SECOND / rate));

        assertThat(worstError(heard.left, MOMENT, frame -> sine((double) frame * rate / SECOND, 50)))
                .isLessThanOrEqualTo(tolerance);
        assertThat(worstError(heard.right, MOMENT, frame -> sine((double) frame * rate / SECOND, 50) / 2.0))
                .isLessThanOrEqualTo(tolerance + 0.5);
    }

    @Test
    void anotherAssetCrossFadesAtAnEvenLoudnessInTheNewOnesTime() {
        play("left.wav");
        ear.settled();
        ear.local.setResource(Music.of("right.wav").withFade(0.5f));

        Heard heard = ear.hear(SECOND);

        assertThat(worstError(heard.left, 0, frame -> 10_000 * Math.cos(Math.PI * Math.min(0.5, 1.0 * frame / SECOND))))
                .isLessThan(2);
        assertThat(worstError(
                        heard.right, 0, frame -> 10_000 * Math.sin(Math.PI * Math.min(0.5, 1.0 * frame / SECOND))))
                .isLessThan(2);
    }

    @Test
    void removingItFadesOutFromAsFarAsItHadComeIn() {
        ear.local.setResource(Music.of("left.wav"));
        ear.hear(SECOND / 2);
        ear.local.removeResource(Music.class);

        assertThat(worstError(
                        ear.hear(SECOND).left,
                        0,
                        frame -> 10_000 * Math.sin(Math.PI / 2 * Math.max(0, 0.5 - 1.0 * frame / SECOND))))
                .isLessThan(2);
    }

    @Test
    void theSameAssetAtAnotherVolumePlaysOn() {
        play("rise.wav");
        ear.hear(1001);
        ear.local.setResource(Music.of("rise.wav").withVolume(0.5f));

        assertThat(ear.settled()).containsOnly((1000 + MOMENT) / 2);
    }

    @Test
    void itPlaysOnThroughARestoreAndAPause() {
        play("rise.wav");
        GameSnapshot start = ear.game.snapshot();
        ear.hear(1001);
        ear.game.restore(start);
        ear.hear(1000);
        ear.game.local().setPaused(true);

        assertThat(ear.settled()).containsOnly(2000 + MOMENT);
    }

    @Test
    void noNumberOfEffectsEvictsMusicALoopOrALongSound() throws IOException {
        SoundFiles.write(folder.resolve("long.wav"), SECOND, 1, SECOND, (frame, side) -> 7);
        SoundFiles.write(folder.resolve("tick.wav"), SECOND, 1, 2 * MOMENT, (frame, side) -> 100);
        play("left.wav");
        ear.local.spawn(SoundLoop.of("right.wav").withVolume(0.5f));
        ear.local.send(Sound.of("long.wav"));
        ear.settled();
        IntStream.range(0, 200).forEach(i -> ear.local.send(Sound.of("tick.wav")));

        assertThat(ear.settled()).containsExactly(10_000 + 7 + 63 * 100, 5000 + 7 + 63 * 100);
    }

    @Test
    void musicAndEffectsHaveTheirOwnVolumesWhichApplyToWhatIsPlaying() {
        play("left.wav");
        ear.local.spawn(SoundLoop.of("right.wav"));
        assertThat(ear.settled()).containsExactly(10_000, 10_000);

        ear.local.setResource(new Volumes(0.25f, 0.5f));
        assertThat(ear.settled()).containsExactly(2500, 5000);

        ear.local.removeResource(Volumes.class);
        assertThat(ear.settled()).containsExactly(10_000, 10_000);
    }

    @Test
    void effectsThatAreTurnedOffAreSilentFromTheFirstFrame() {
        ear.local.setResource(new Volumes(1, 0));
        ear.game.world().send(Sound.of("left.wav"));
        ear.game.world().send(Tone.of(440, 1));

        assertThat(ear.hear(MOMENT).left).containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"empty.wav", "empty.ogg"})
    void anEmptyFileIsSilence(String name) throws IOException {
        SoundFiles.write(folder.resolve(name), SECOND, 1, 0, (frame, side) -> 0);
        play(name);

        assertThat(ear.hear(MOMENT).left).containsOnly(0);
    }
}
