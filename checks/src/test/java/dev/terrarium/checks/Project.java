package dev.terrarium.checks;

import dev.terrarium.checks.games.Probe;
import java.nio.file.Path;
import java.util.List;

/** Where things are. Maven runs the tests in their module's folder. */
final class Project {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final String PLAY = ROOT.resolve("play").toString();
    static final String JAVA_HOME = System.getProperty("java.home");

    /** The command that runs {@link Probe}. */
    static final List<String> PROBE = List.of(
            JAVA_HOME + "/bin/java",
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            System.getProperty("java.class.path"),
            Probe.class.getName());

    private Project() {}
}
