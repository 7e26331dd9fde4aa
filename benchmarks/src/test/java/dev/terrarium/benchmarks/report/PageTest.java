package dev.terrarium.benchmarks.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageTest {
    private static Page page() throws IOException {
        return new Page(Files.readString(Path.of("../docs/performance.md")));
    }

    private static String speeds(String label, String cell) {
        Markdown table = new Markdown(Stream.of(Tables.CHARTED, "Aim", "JDK 25"));
        table.row(Stream.of(label, "", cell));
        return table.toString();
    }

    @Test
    void rewritingASectionLeavesTheOthers() throws IOException {
        Page page = page().with("scenes", "alpha\n")
                .with("ecs", "beta\n")
                .with("sizes", "gamma\n")
                .with("engine", "delta\n");

        assertThat(page.with("ecs", "omega\n").text())
                .isEqualTo(page.text().replace("beta\n", "omega\n"))
                .containsSubsequence("alpha", "omega", "gamma", "delta", "## Method");
    }

    @Test
    void aMissingMarkerIsNamed() {
        assertThatThrownBy(() -> new Page("# Performance\n").with("ecs", "")).hasMessageContaining("section ecs");
    }

    @Test
    void theChartShowsWholeGamesFirstWithTheirRanges() throws IOException {
        Page page = page().with("ecs", speeds("move", "0.10×, **missed**"))
                .with("scenes", speeds("shots", "10.0× (1.00 to 100)"));

        assertThat(Chart.svg(page))
                .containsSubsequence(
                        "x=\"400\" y=\"30\" width=\"160\"",
                        "M400 38H720",
                        ">shots<",
                        ">10.0×<",
                        "x=\"240\"",
                        ">move<",
                        ">0.10×<");
    }
}
