package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A short, seeded run of Jazzer over each reader. {@code -Dfuzz.runs=N} makes it longer. */
@Tag("fuzz")
class FuzzTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Readers.class)
    void aReaderThrowsNothingButItsOwnError(Readers reader) throws IOException {
        Path corpus = Files.createDirectory(folder.resolve("corpus"));
        reader.writeSamples(corpus);

        Command fuzz = Command.run(
                folder,
                Project.JAVA_HOME + "/bin/java",
                "-Xmx1g",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Readers.class.getName(),
                "--target_args=" + reader,
                "--instrumentation_includes=dev.terrarium.**",
                "--hooks=true",
                "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.RegexRoadblocks",
                "-seed=" + Long.getLong("fuzz.seed", 1),
                "-runs=" + Long.getLong("fuzz.runs", 4000),
                "-timeout=20",
                corpus.toString());

        assertThat(fuzz.status())
                .as(fuzz.err().substring(Math.max(0, fuzz.err().length() - 6000)))
                .isZero();
        assertThat(fuzz.err()).containsPattern("Done \\d+ runs").contains("NEW ");
    }
}
