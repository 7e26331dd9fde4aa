package dev.terrarium.launcher;

import dev.terrarium.desktop.window.ImageBuffer;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.port.Moment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
        if (!endsIn(file, ".txt") && !endsIn(file, ".png")) {
            throw new TypeConversionException("'" + text + "' does not end in .txt or .png.");
        }
        if (folder == null || !Files.isDirectory(folder)) {
            throw new TypeConversionException("the folder " + folder + " does not exist.");
        }
        return file;
    }

    private static boolean endsIn(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    static void write(Game game, Moment moment, Path file) {
        try {
            // Drawing can fail on an asset, so it is done before the file is touched.
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            if (endsIn(file, ".png")) {
                ImageBuffer.writePng(game.hosted(), moment, bytes);
            } else {
                bytes.write((String.join("\n", game.draw(moment.frameNumber()).lines()) + "\n")
                        .getBytes(StandardCharsets.UTF_8));
            }
            Files.write(file, bytes.toByteArray());
        } catch (IOException failure) {
            throw new Unwritable(file, failure);
        }
    }
}
