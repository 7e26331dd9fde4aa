package dev.terrarium.web.page;

import static java.util.Objects.requireNonNull;

import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.Fit;
import dev.terrarium.engine.render.PixelRasterizer;
import dev.terrarium.engine.render.Raster;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.typedarrays.Int32Array;

/** Paints with the engine's own rasteriser, as the window does, and leaves the scaling to the page. */
public final class CanvasDisplay implements Display {
    public static final int LARGEST_SIDE = 2048;

    /** The font's dots are too small to read at their own size. */
    private static final int CELL_SCALE = 2;

    private @Nullable DrawPort drawing;
    private @Nullable PageInput input;
    private final PixelRasterizer rasterizer = new PixelRasterizer();
    private int[] pixels = new int[0];

    // JavaScript cannot see a Java array, but it can see this.
    private IntBuffer shared = IntBuffer.allocate(0);

    CanvasDisplay(String title) {
        Page.setTitle(title);
    }

    @Override
    public Optional<Size> size() {
        return Optional.empty();
    }

    @Override
    public void attach(DrawPort game, DevicePort devices) {
        drawing = game;
        input = new PageInput(devices);
        Page.listen(input);
    }

    @Override
    public boolean poll() {
        requireNonNull(input).rethrow();
        Page.readGamepads();
        return true;
    }

    @Override
    public void show(Moment moment) {
        DrawPort game = requireNonNull(drawing);
        int scale = game.isOfCells() ? CELL_SCALE : 1;
        Fit fit = Fit.of(
                game.pixelWidth(),
                game.pixelHeight(),
                Math.min(LARGEST_SIDE, game.pixelWidth() * scale),
                Math.min(LARGEST_SIDE, game.pixelHeight() * scale),
                game.isOfCells());
        int width = Math.max(1, fit.width());
        int height = Math.max(1, fit.height());
        if (pixels.length != width * height) {
            pixels = new int[width * height];
            shared = ByteBuffer.allocateDirect(Integer.BYTES * pixels.length)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer();
        }
        rasterizer.rasterize(game.draw(moment), new Raster(width, height, pixels), fit.scale());
        shared.clear();
        shared.put(pixels);
        Page.show(Int32Array.fromJavaBuffer(shared), width, height);
    }

    @Override
    public void close() {
        if (input != null) {
            input.stop();
        }
        Page.say("The game has ended. Reload the page to play again.");
    }
}
