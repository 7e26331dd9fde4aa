package dev.terrarium.testing.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.SystemException;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.FileFailed;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.LoadGame;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.SaveGame;
import dev.terrarium.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    @TempDir
    Path folder;

    private Path file;
    private TestGame played;

    @BeforeEach
    void record() {
        file = folder.resolve("run.replay");
        played = TestGame.start(9, new Walker(1))
                .step(70)
                .hold(Key.RIGHT)
                .step(70)
                .click(2.25f, 1)
                .type("é ")
                .step(60)
                .saveReplay(file);
    }

    @Test
    void aReplayEndsInTheSameStateHoweverItsLinesEnd() throws IOException {
        assertThat(TestGame.replay(file, new Walker(1)).game().hash())
                .isEqualTo(played.game().hash());

        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n\r\n"));

        assertThat(TestGame.replay(file, new Walker(1)).game().hash())
                .isEqualTo(played.game().hash());
    }

    @Test
    void aChangedGameDivergesAtTheFirstCheckAfterItDiffers() {
        assertThatThrownBy(() -> TestGame.replay(file, new Walker(2)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("diverges at tick 120", "last agreed at tick 60");
    }

    @Test
    void aReplayCutOffInALinePlaysUpToTheOneBefore() throws IOException {
        String text = Files.readString(file);
        Files.writeString(file, text.substring(0, text.length() - 9));

        assertThat(TestGame.replay(file, new Walker(1)).world().time().tick()).isEqualTo(180);
    }

    @Test
    void aReplayHoldsTheTickThatCrashed() {
        assertThatThrownBy(() -> played.type("x")).isInstanceOf(SystemException.class);
        played.saveReplay(file);

        assertThatThrownBy(() -> TestGame.replay(file, new Walker(1)))
                .hasMessageContaining("at tick 203")
                .hasRootCauseMessage("tripped");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "tick":180 | "tick":999999999999 | cannot follow
            "tick":180 | "tick":3            | cannot follow
            "Right"    | "Rihgt"             | run.replay:4:
            "tick":120 | "tick" 120          | run.replay:5:
            "version":1| "version":3         | newer format
            """)
    void aDamagedReplayIsRefusedBeforeItPlays(String right, String wrong, String cause) throws IOException {
        Files.writeString(file, Files.readString(file).replace(right, wrong));

        assertThatThrownBy(() -> TestGame.replay(file, new Walker(1)))
                .isInstanceOf(FileException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aReplayHoldsLoadsAndFailuresAndTouchesNoFile() throws IOException {
        Path slot = folder.resolve("quick.sav");
        List<FileFailed> failures = new ArrayList<>();
        Plugin quickSaving = game -> game.install(new Walker(1)).add(SystemDef.of("quick", world -> {
            if (world.resource(Input.class).isPressed(Key.F5)) world.send(new SaveGame(slot.toString()));
            if (world.resource(Input.class).isPressed(Key.F9)) world.send(new LoadGame(slot.toString()));
        }));
        TestGame game = TestGame.start(quickSaving);
        EventReader<FileFailed> reader = game.world().reader(FileFailed.class);

        game.tap(Key.F9)
                .step(5)
                .tap(Key.F5)
                .step(1)
                .hold(Key.RIGHT)
                .step(90)
                .tap(Key.F9)
                .step(3)
                .saveReplay(file);
        reader.forEach(failures::add);
        Files.delete(slot);

        assertThat(game.world().time().tick()).isEqualTo(8);
        assertThat(failures).singleElement().asString().contains("no such file");
        assertThat(TestGame.replay(file, quickSaving).game().hash())
                .isEqualTo(game.game().hash());
        assertThat(slot).doesNotExist();
    }

    @Test
    void aSetUpThatTicksIsReplayedFromWhereItEnded() {
        Plugin warmed = game -> game.install(new Walker(1)).tick();
        TestGame game = TestGame.start(warmed).step(70).saveReplay(file);

        assertThat(TestGame.replay(file, warmed).game().hash())
                .isEqualTo(game.game().hash());
    }
}
