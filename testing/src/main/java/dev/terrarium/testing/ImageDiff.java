package dev.terrarium.testing;

import static java.util.Objects.requireNonNull;

import dev.terrarium.engine.Color;
import dev.terrarium.engine.FileException;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.opentest4j.AssertionFailedError;

/** Compares frames as pixels. */
final class ImageDiff {
    private static final int DIFFERENT = 0xFF00FF;

    private ImageDiff() {}

    static void require(Path file, BufferedImage actual) {
        try {
            if (!Files.exists(file)) {
                throw failure(
                        file,
                        actual,
                        "There is no image " + file + " yet. If the frame is right, give its file that name.");
            }
            BufferedImage expected = ImageIO.read(file.toFile());
            if (expected == null) {
                throw failure(file, actual, file + " is not an image.");
            }
            if (expected.getWidth() != actual.getWidth() || expected.getHeight() != actual.getHeight()) {
                throw failure(
                        file,
                        actual,
                        "The frame is " + actual.getWidth() + "x" + actual.getHeight() + ", and " + file + " is "
                                + expected.getWidth() + "x" + expected.getHeight() + ".");
            }
            comparePixels(file, expected, actual);
        } catch (IOException failure) {
            throw new FileException(file.toString(), "it cannot be compared", failure);
        }
    }

    private static void comparePixels(Path file, BufferedImage expected, BufferedImage actual) throws IOException {
        BufferedImage marked = new BufferedImage(actual.getWidth(), actual.getHeight(), BufferedImage.TYPE_INT_RGB);
        int differing = 0;
        String first = "";
        for (int y = 0; y < actual.getHeight(); y++) {
            for (int x = 0; x < actual.getWidth(); x++) {
                int wanted = expected.getRGB(x, y) & 0xFF_FFFF;
                int drawn = actual.getRGB(x, y) & 0xFF_FFFF;
                // What agrees is dimmed, so that the rest stands out.
                marked.setRGB(x, y, wanted == drawn ? (drawn >> 2) & 0x3F_3F3F : DIFFERENT);
                if (wanted != drawn && differing++ == 0) {
                    first = "(" + x + ", " + y + "), which is " + Color.rgb(drawn) + " and should be "
                            + Color.rgb(wanted);
                }
            }
        }
        if (differing > 0) {
            throw failure(
                    file,
                    actual,
                    differing + " pixels differ from " + file + ". The first is " + first + ". They are magenta in "
                            + writeBeside(file, "diff", marked) + ".");
        }
    }

    private static AssertionFailedError failure(Path file, BufferedImage actual, String problem) throws IOException {
        return new AssertionFailedError(problem + " The frame is in " + writeBeside(file, "actual", actual) + ".");
    }

    private static Path writeBeside(Path file, String role, BufferedImage image) throws IOException {
        Path beside = file.toAbsolutePath()
                .resolveSibling(file.getFileName().toString().replaceFirst("(?i)\\.png$", "") + "." + role + ".png");
        Files.createDirectories(requireNonNull(beside.getParent()));
        ImageIO.write(image, "png", beside.toFile());
        return beside;
    }
}
