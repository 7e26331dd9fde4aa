package dev.terrarium.checks;

import static dev.terrarium.checks.Browser.java;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.checks.games.MathsProbe;
import dev.terrarium.support.Command;
import dev.terrarium.web.Web;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("shipping")
class MathsInABrowserTest {
    @Test
    void everyFunctionGivesTheJvmsBits(@TempDir Path folder) throws IOException {
        try (Browser browser = new Browser()) {
            Command jvm = Command.run(folder, java(MathsProbe.class, "--display", "headless", "--ticks", "1"));
            browser.serve(folder, java(Web.class, MathsProbe.class.getName(), "page"));

            assertThat(browser.closingLine("ticks=1"))
                    .startsWith("tick=1 ")
                    .contains("entities=21296")
                    .isEqualTo(jvm.out().strip());
        }
    }
}
