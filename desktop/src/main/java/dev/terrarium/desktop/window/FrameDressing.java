package dev.terrarium.desktop.window;

import dev.terrarium.engine.host.Dressing;
import dev.terrarium.engine.render.Bitmap;
import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;

/** Gives an AWT frame a game's title, icon and cursor. */
final class FrameDressing extends Dressing {
    private final Frame frame;
    private final Canvas canvas;

    FrameDressing(Frame frame, Canvas canvas) {
        this.frame = frame;
        this.canvas = canvas;
    }

    @Override
    protected void setTitle(String text) {
        frame.setTitle(text);
    }

    @Override
    protected void setIcon(Bitmap image) {
        frame.setIconImage(ImageBuffer.imageOf(image, true));
    }

    @Override
    protected void setCursor(Bitmap image, int x, int y) {
        // AWT would stretch the image to the size that the system likes.
        Dimension liked = Toolkit.getDefaultToolkit().getBestCursorSize(image.width(), image.height());
        BufferedImage padded = new BufferedImage(
                Math.max(liked.width, image.width()),
                Math.max(liked.height, image.height()),
                BufferedImage.TYPE_INT_ARGB);
        padded.setRGB(0, 0, image.width(), image.height(), image.pixels(), 0, image.width());
        canvas.setCursor(Toolkit.getDefaultToolkit().createCustomCursor(padded, new Point(x, y), "game"));
    }

    @Override
    protected void resetCursor() {
        canvas.setCursor(null);
    }

    @Override
    protected void setFullscreen(boolean on) {
        frame.getGraphicsConfiguration().getDevice().setFullScreenWindow(on ? frame : null);
    }
}
