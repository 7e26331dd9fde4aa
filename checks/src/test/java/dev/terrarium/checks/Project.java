package dev.terrarium.checks;

import java.nio.file.Path;

/** Where things are. Maven runs the tests in their module's folder. */
final class Project {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final String PLAY = ROOT.resolve("play").toString();
    static final String JAVA_HOME = System.getProperty("java.home");

    private Project() {}
}
