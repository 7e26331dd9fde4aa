package dev.terrarium.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One run of the real Gradle, and what it printed. */
record Gradle(int status, String log) {
    /** Skips the test if Gradle is missing, except in CI, where it fails. */
    static void require() {
        boolean found = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "gradle")));
        assertThat(found || !"true".equals(System.getenv("CI")))
                .as("gradle is installed, as CI requires")
                .isTrue();
        assumeTrue(found, "gradle is not installed");
    }

    /** A dependency on these jars and folders, for a build script. */
    static String files(List<Path> entries) {
        return entries.stream()
                .map(entry -> "'" + entry.toUri() + "'")
                .collect(Collectors.joining(", ", "files(", ")"));
    }

    static Gradle run(Project project, String task) throws IOException, InterruptedException {
        Path log = project.folder().resolve("gradle.log");
        ProcessBuilder builder = new ProcessBuilder("gradle", "--no-daemon", "--console=plain", task)
                .directory(project.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Process process = builder.start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("Gradle ends").isTrue();
            return new Gradle(process.exitValue(), Files.readString(log));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    void assertSucceeded() {
        assertThat(status).as(log).isZero();
    }
}
