package dev.terrarium.desktop.window;

import dev.terrarium.engine.port.Hosted;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.DrawList;
import dev.terrarium.engine.render.Fit;
import dev.terrarium.engine.render.PixelRasterizer;
import dev.terrarium.engine.render.Raster;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;

/** Paints a game's frames into an image that it reuses. It needs no display. */
@SuppressWarnings("exports") // It is exported only to the launcher, which sees the same packages.
public final class ImageBuffer {
    /** The font's dots are too small to read at their own size. */
    private static final int CELL_SCALE = 2;

    private static final int LARGEST_ENLARGED_SIDE = 8192;

    private final PixelRasterizer rasterizer = new PixelRasterizer();
    private BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    /** The game at its natural size. */
    static Fit natural(Hosted game) {
        int scale = game.isOfCells()
                        && CELL_SCALE * Math.max(game.pixelWidth(), game.pixelHeight()) <= LARGEST_ENLARGED_SIDE
                ? CELL_SCALE
                : 1;
        return new Fit(scale, 0, 0, game.pixelWidth() * scale, game.pixelHeight() * scale);
    }

    public static void writePng(Hosted game, Moment moment, OutputStream out) throws IOException {
        ImageIO.write(new ImageBuffer().paint(game.draw(moment), natural(game)), "png", out);
    }

    public BufferedImage paint(DrawList list, Fit fit) {
        int width = Math.max(1, fit.width());
        int height = Math.max(1, fit.height());
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        rasterizer.rasterize(
                list,
                new Raster(width, height, ((DataBufferInt) image.getRaster().getDataBuffer()).getData()),
                fit.scale());
        return image;
    }
}
