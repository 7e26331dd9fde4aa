package dev.terrarium.desktop.window;

import static java.util.Objects.requireNonNull;

import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.DisplayException;
import dev.terrarium.engine.host.Sizes;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.Fit;
import java.awt.AWTError;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferStrategy;
import java.awt.image.BufferedImage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A resizable window. The game is painted at the device's own resolution, in proportion, between black bars. */
@SuppressWarnings("exports") // It is exported only to the launcher, which sees the same packages.
public final class WindowDisplay implements Display {
    private final Frame frame;
    private final FrameDressing dressing;
    private final Canvas canvas = new Canvas();
    private final ImageBuffer buffer = new ImageBuffer();
    private @Nullable WindowInput input;
    private @Nullable DrawPort drawing;

    private WindowDisplay(Frame frame) {
        this.frame = frame;
        this.dressing = new FrameDressing(frame, canvas);
    }

    /** Throws {@link DisplayException} if there is no desktop. The window appears when a game is attached. */
    public static WindowDisplay open(String title) {
        try {
            return new WindowDisplay(new Frame(title));
        } catch (HeadlessException | AWTError | LinkageError unavailable) {
            throw new DisplayException(
                    "There is no desktop to open a window on. Use --display terminal, or --display headless with --screenshot FILE.png.");
        }
    }

    @Override
    public Optional<Size> size() {
        return Optional.empty();
    }

    @Override
    public void attach(DrawPort game, DevicePort devices) {
        drawing = game;
        input = new WindowInput(devices, frame, canvas);
        canvas.setIgnoreRepaint(true);
        canvas.setBackground(Color.BLACK);
        canvas.setPreferredSize(firstSize(game));
        frame.add(canvas);
        frame.pack();
        frame.setLocationRelativeTo(null);
        // A request that comes while the window is being given the focus can get lost, and with it every key.
        canvas.requestFocusInWindow();
        frame.setVisible(true);
        canvas.createBufferStrategy(2);
    }

    private static Dimension firstSize(DrawPort game) {
        Rectangle desktop = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Fit fit = Sizes.ofWindow(game, desktop.width, desktop.height);
        return new Dimension(fit.width(), fit.height());
    }

    @Override
    public boolean poll() {
        return requireNonNull(input).feed();
    }

    @Override
    public void show(Moment moment) {
        WindowInput attached = requireNonNull(input);
        DrawPort game = requireNonNull(drawing);
        dressing.follow(game);
        // On a HiDPI screen the canvas is measured in points, and this transform turns them into pixels.
        AffineTransform device = canvas.getGraphicsConfiguration().getDefaultTransform();
        int width = (int) Math.ceil(canvas.getWidth() * device.getScaleX());
        int height = (int) Math.ceil(canvas.getHeight() * device.getScaleY());
        Fit fit = game.fitInto(width, height);
        Fit painted = game.paintingFor(fit);
        attached.setPicture(fit, device);
        BufferedImage image = buffer.paint(game.draw(moment, painted.scale()), painted);
        BufferStrategy strategy = canvas.getBufferStrategy();
        Graphics2D graphics = (Graphics2D) strategy.getDrawGraphics();
        graphics.setTransform(new AffineTransform());
        graphics.setColor(Color.BLACK);
        graphics.fillRect(0, 0, width, height);
        graphics.drawImage(image, fit.left(), fit.top(), fit.width(), fit.height(), null);
        graphics.dispose();
        // A lost buffer needs no second try, since the next frame repaints everything.
        strategy.show();
        Toolkit.getDefaultToolkit().sync();
    }

    @Override
    public void close() {
        frame.dispose();
    }
}
