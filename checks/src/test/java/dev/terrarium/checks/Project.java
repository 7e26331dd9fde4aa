package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.checks.games.Probe;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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

    /** Another JDK of 17 or later beside this one, or this one if there is none. In CI there has to be one. */
    static String otherJavaHome() {
        Optional<String> other = Stream.of(new File(JAVA_HOME).getParentFile().listFiles())
                .filter(home -> new File(home, "bin/java").exists())
                .filter(home -> featureOf(home) >= 17
                        && featureOf(home) != Runtime.version().feature())
                .map(File::toString)
                .sorted()
                .findFirst();
        assertThat(other.isPresent() || !"true".equals(System.getenv("CI")))
                .as("a second JDK is installed")
                .isTrue();
        return other.orElse(JAVA_HOME);
    }

    private static int featureOf(File home) {
        try {
            Matcher version = Pattern.compile("JAVA_VERSION=\"(\\d+)")
                    .matcher(Files.readString(home.toPath().resolve("release")));
            return version.find() ? Integer.parseInt(version.group(1)) : 0;
        } catch (IOException notAJdk) {
            return 0;
        }
    }
}
