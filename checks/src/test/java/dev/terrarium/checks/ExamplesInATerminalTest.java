package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import dev.terrarium.support.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays the examples in tmux. */
@Tag("displays")
class ExamplesInATerminalTest {
    private static final Pattern FRAME_NUMBER = Pattern.compile("F:(\\d+) E:");
    private static final String RUNNING = "q or Esc quits";

    @TempDir
    Path folder;

    private Tmux terminal;

    @BeforeAll
    static void build() {
        Command.requireTools("tmux");
        Command.buildExamples();
    }

    @BeforeEach
    void open() throws IOException {
        Files.writeString(folder.resolve("play"), "exec '" + Project.PLAY + "' \"$@\"\n");
        terminal = new Tmux(folder);
    }

    @AfterEach
    void close() {
        terminal.close();
    }

    private static long frameNumber(String screen) {
        Matcher number = FRAME_NUMBER.matcher(screen);
        return number.find() ? Long.parseLong(number.group(1)) : 0;
    }

    private String awaitMoreFrames() {
        long now = frameNumber(terminal.await(RUNNING));
        return terminal.await("has gone on", screen -> frameNumber(screen) > now + 10);
    }

    @ParameterizedTest
    @CsvSource({"shapes, frames/s", "orrery, 11 bodies"})
    void aGameOfPixelsShowsInHalfBlocks(String game, String caption) {
        terminal.enter("sh play " + game);

        terminal.await(
                "shows the game",
                screen -> screen.contains(caption)
                        && screen.chars().filter(c -> c == '▀' || c == '▄').count() > 50);
    }

    @Test
    void bounceMoves() {
        terminal.enter("sh play");
        String first = terminal.await(RUNNING);

        assertThat(awaitMoreFrames().indexOf('@')).isNotEqualTo(first.indexOf('@'));
    }

    @Test
    void aKeyThatBeginsWithEscapeDoesNotQuitBounce() {
        terminal.enter("sh play");
        terminal.await(RUNNING);

        List.of("Up", "Left", "M-Down", "F1").forEach(terminal::press);

        awaitMoreFrames();
    }

    @ParameterizedTest
    @CsvSource({"q", "Escape"})
    void bounceQuitsOnTheKeysThatItNames(String key) {
        terminal.enter("sh play; echo status $?");
        terminal.await(RUNNING);

        terminal.press(key);

        terminal.await("status 0");
    }

    @Test
    void bounceShowsItsColours() {
        terminal.enter("sh play");

        // A blank keeps whichever colour came last, so blanks may lie between a colour and its glyph.
        List<Pattern> colors = Stream.of(
                        "92m *@",
                        "93m *\\*",
                        "91m *#",
                        "96m *O",
                        "95m *\\+",
                        "94m *~",
                        "36mTerrarium bounce",
                        "33m *F:\\d+ E:6")
                .map(Pattern::compile)
                .toList();
        terminal.await("has every colour", screen -> {
            String colored = terminal.screenWithColors();
            return colors.stream().allMatch(color -> color.matcher(colored).find());
        });
    }
}
