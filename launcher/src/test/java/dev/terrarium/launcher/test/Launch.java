package dev.terrarium.launcher.test;

import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import java.nio.file.Path;
import java.util.List;

/** Runs a game in a process of its own, since a launcher ends the one that it is in. */
final class Launch {
    private Launch() {}

    static Command run(Path folder, Class<?> game, String flags, String... jvmOptions) {
        List<String> command = Project.java(game, jvmOptions);
        // A crash's replay then goes when the test's folder does.
        command.add(1, "-Djava.io.tmpdir=" + folder);
        command.addAll(List.of(flags.split(" ", -1)));
        return Command.run(folder, command.toArray(String[]::new));
    }

    static Command headless(Path folder, Class<?> game, String flags, String... jvmOptions) {
        return run(folder, game, flags + " --display headless", jvmOptions);
    }

    /** The file that a crashed run's last line names. */
    static String replayOfCrash(String report) {
        return report.strip().replaceFirst("(?s).*run with --replay ", "");
    }
}
