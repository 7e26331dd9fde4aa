package dev.terrarium.launcher;

import dev.terrarium.desktop.window.ImageBuffer;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.flags.FlagException;
import dev.terrarium.engine.host.GpuProvider;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Writes a frame to a file. */
final class Screenshot {
    private Screenshot() {}

    static Path checkedPath(String text) {
        if (!endsIn(StateFlags.path(text), ".txt") && !endsIn(StateFlags.path(text), ".png")) {
            throw new FlagException("'" + text + "' does not end in .txt or .png.");
        }
        return StateFlags.writable(text);
    }

    private static boolean endsIn(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    static void write(Game game, Moment moment, Optional<GpuProvider> gpu, Path file) {
        try {
            // Drawing can fail on an asset, so it is done before the file is touched.
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            if (endsIn(file, ".png")) {
                DrawPort drawing = Host.of(game).drawing();
                ImageBuffer.writePng(
                        gpu.map(provider -> ImageBuffer.imageOf(
                                        provider.picture(drawing, moment), drawing.hasClearGround()))
                                .orElseGet(() -> ImageBuffer.picture(drawing, moment)),
                        bytes);
            } else {
                bytes.write((String.join("\n", game.draw(moment.frameNumber()).lines()) + "\n")
                        .getBytes(StandardCharsets.UTF_8));
            }
            Files.write(file, bytes.toByteArray());
        } catch (IOException failure) {
            throw new FileException(file.toString(), "the screenshot cannot be written", failure);
        }
    }
}
