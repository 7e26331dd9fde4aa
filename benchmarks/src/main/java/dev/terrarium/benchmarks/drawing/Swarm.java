package dev.terrarium.benchmarks.drawing;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * A scene of sprites that drift across a 1080p screen, and wrap at its edges.
 *
 * @param side of each sprite, in pixels
 * @param tiled whether tiles of the same size cover the screen under them
 * @param turns whether they spin
 */
record Swarm(int count, int side, boolean tiled, boolean turns) {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;
    static final int FRAMES = 4;

    record Start(float x, float y, float dx, float dy, float spin, int frame) {}

    List<Start> starts() {
        Random random = new Random(1);
        return Stream.generate(() -> new Start(
                        random.nextFloat(WIDTH),
                        random.nextFloat(HEIGHT),
                        random.nextFloat(-60, 60),
                        random.nextFloat(-60, 60),
                        random.nextFloat(-2, 2),
                        1 + random.nextInt(FRAMES - 1)))
                .limit(count)
                .toList();
    }

    static float wrapped(float at, float size) {
        return at < 0 ? at + size : at > size ? at - size : at;
    }

    /** A row of frames: an opaque tile, and then discs on a clear ground. */
    byte[] png() {
        BufferedImage sheet = new BufferedImage(FRAMES * side, side, BufferedImage.TYPE_INT_ARGB);
        for (int x = 0; x < sheet.getWidth(); x++) {
            for (int y = 0; y < side; y++) {
                boolean inked = x < side || Math.hypot(x % side - side / 2.0, y - side / 2.0) < side / 2.0;
                sheet.setRGB(x, y, inked ? 0xFF00_0000 | (x * 7919 + y * 104_729) : 0);
            }
        }
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(sheet, "png", bytes);
            return bytes.toByteArray();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
