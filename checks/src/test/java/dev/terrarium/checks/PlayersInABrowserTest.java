package dev.terrarium.checks;

import static dev.terrarium.checks.Browser.java;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.checks.games.Diggers;
import dev.terrarium.support.Command;
import dev.terrarium.web.Web;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("shipping")
class PlayersInABrowserTest {
    private static Browser browser;

    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() throws IOException {
        browser = new Browser();
        browser.serve(folder, java(Web.class, Diggers.class.getName(), "page"));
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    private static String onTheJvm(String query) {
        String flags = "--display=headless --" + query.replace("&", " --");
        return Command.run(folder, java(Diggers.class, flags.split(" ", -1)))
                .out()
                .strip();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bot=7", "players=3&bot=-2&seed=5"})
    void botsActionsAndOrdersGiveTheJvmsHash(String flags) {
        String query = "ticks=1200&" + flags;

        assertThat(browser.closingLine(query))
                .as("a run in which at least ten holes were dug")
                .matches("tick=1200 entities=\\d{2,} .*")
                .isEqualTo(onTheJvm(query));
    }

    @Test
    void aGameThatIsDrawnInRealTimeGivesTheSameHash() {
        String query = "ticks=120&players=2&bot=7";

        browser.open(query);
        browser.await("the end", () -> browser.status().startsWith("tick="));

        assertThat(browser.status()).isEqualTo(onTheJvm(query));
    }

    @Test
    void eachPlayerTakesASeat() {
        assertThat(browser.closingLine("ticks=2&players=3")).startsWith("tick=2 entities=3 ");
    }

    @Test
    void tooManyPlayersAreRefused() {
        assertThat(browser.closingLine("ticks=2&players=4")).startsWith("diggers: --players: ");
    }

    @Test
    void aRandomSeedIsNewEachTime() {
        assertThat(browser.closingLine("ticks=2&seed=random"))
                .startsWith("tick=2 ")
                .isNotEqualTo(browser.closingLine("ticks=2&seed=random"));
    }

    @Test
    void aRandomSeedIsPrintedAndGivesTheGameAgain() {
        String first = browser.closingLine("ticks=2&seed=random");
        String seed = browser.printed().get(0).replaceAll("\\?(seed=\\d+) .*", "$1");

        assertThat(onTheJvm("ticks=2&" + seed)).isEqualTo(first);
    }
}
