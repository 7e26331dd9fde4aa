package dev.terrarium.benchmarks;

import dev.terrarium.desktop.window.ImageBuffer;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.Fit;
import dev.terrarium.examples.shapes.Shapes;
import dev.terrarium.terminal.output.ColorDepth;
import dev.terrarium.terminal.output.Screen;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A tick and a frame of the shapes example for each display, up to the bytes or the pixels that the system is handed. */
@Fork(
        value = 2,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
public class FrameBenchmark extends Defaults {
    private static final Size TERMINAL = new Size(200, 60);
    private static final Moment MOMENT = Moment.still(1);

    @Param({"600", "10000", "100000"})
    public int count;

    private final Game game = new Game(0);
    private final Screen screen = new Screen(TERMINAL, ColorDepth.RGB);
    private final ImageBuffer image = new ImageBuffer();

    @Setup
    public void install() {
        game.install(new Shapes(count));
    }

    @Benchmark
    public void headless() {
        game.tick();
    }

    @Benchmark
    public ByteBuffer terminal() {
        game.tick();
        return screen.update(Host.of(game).drawing().drawCells(MOMENT, TERMINAL.width(), TERMINAL.height()));
    }

    @Benchmark
    public BufferedImage window() {
        game.tick();
        return image.paint(
                Host.of(game).drawing().draw(MOMENT),
                new Fit(1, 0, 0, game.size().width(), game.size().height()));
    }
}
