package dev.terrarium.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.save.Saves;
import dev.terrarium.testing.TestGame;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Version 0.1.0 wrote these files and hashes. Players have files like them, so never write them again to make a test pass.
 * Each save was made with a key held. Each replay has keys and a rewind, and those of brawl and dungeon have a load too.
 */
@ParameterizedClass(name = "{0}")
@CsvFileSource(resources = "/released/hashes.csv", numLinesToSkip = 1)
class ReleasedFilesTest {
    private static final Path FOLDER = Path.of("src/test/resources/released");

    @Parameter(0)
    String name;

    @Parameter(1)
    String whenSaved;

    @Parameter(2)
    String after120Ticks;

    @Parameter(3)
    String atReplaysEnd;

    private static String hashOf(TestGame game) {
        return HexFormat.of().toHexDigits(game.game().hash());
    }

    private TestGame load(String extension) {
        TestGame game = TestGame.start(Examples.named(name));
        new Saves().load(game.game(), FOLDER.resolve(name + extension));
        return game;
    }

    @ParameterizedTest
    @ValueSource(strings = {".sav", ".json"})
    void aSaveLoadsWithItsHash(String extension) {
        assertThat(hashOf(load(extension))).isEqualTo(whenSaved);
    }

    @ParameterizedTest
    @ValueSource(strings = {".sav", ".json"})
    void aLoadedGameGoesOnAsItDid(String extension) {
        assertThat(hashOf(load(extension).step(120))).isEqualTo(after120Ticks);
    }

    @Test
    void aReplayPlaysToItsEnd() {
        assertThat(hashOf(TestGame.replay(FOLDER.resolve(name + ".replay"), Examples.named(name))))
                .isEqualTo(atReplaysEnd);
    }
}
