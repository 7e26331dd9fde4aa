package dev.terrarium.launcher;

import dev.terrarium.engine.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.TypeConversionException;

/** Writes a frame to a file. */
final class Screenshot {
    /** The file could not be written. The message says why. */
    static final class Unwritable extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unwritable(Path file, IOException cause) {
            super("Cannot write the screenshot " + file + ": " + cause, cause);
        }
    }

    private Screenshot() {}

    /** Refuses, before the game is played, a file that could not be written after it. */
    static Path checkedPath(String text) {
        Path file = Path.of(text);
        Path folder = file.toAbsolutePath().getParent();
        if (!text.toLowerCase(Locale.ROOT).endsWith(".txt")) {
            throw new TypeConversionException("'" + text + "' does not end in .txt.");
        }
        if (folder == null || !Files.isDirectory(folder)) {
            throw new TypeConversionException("the folder " + folder + " does not exist.");
        }
        return file;
    }

    static void write(Frame frame, Path file) {
        try {
            Files.writeString(file, String.join("\n", frame.lines()) + "\n");
        } catch (IOException failure) {
            throw new Unwritable(file, failure);
        }
    }
}
