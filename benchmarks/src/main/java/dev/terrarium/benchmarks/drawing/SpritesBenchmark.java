package dev.terrarium.benchmarks.drawing;

import com.badlogic.gdx.graphics.GL20;
import dev.terrarium.benchmarks.Defaults;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.gl.Gl;
import dev.terrarium.engine.gl.GlRenderer;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.Moment;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A tick and a frame of 100,000 moving, rotated sprites, from the components to the last call of a GL that does nothing. */
public class SpritesBenchmark extends Defaults {
    public static final int COUNT = 100_000;

    static final Swarm SWARM = new Swarm(COUNT, 16, false, true);

    @Param({"fresh", "worn", "libgdx"})
    public String contender = "";

    private Runnable frame = () -> {};

    static Runnable ours(boolean worn, Gl gl) {
        Game game = TerrariumSwarm.of(SWARM, worn);
        GlRenderer renderer = new GlRenderer(gl);
        return () -> {
            game.tick();
            renderer.show(Host.of(game).drawing(), Moment.still(1), Swarm.WIDTH, Swarm.HEIGHT);
        };
    }

    /** How many draw calls a frame of ours makes. */
    public static int drawCalls() {
        int[] calls = {0};
        ours(true, Idle.of(Gl.class, (name, arguments) -> calls[0] += name.startsWith("draw") ? 1 : 0))
                .run();
        return calls[0];
    }

    @Setup
    public void begin() {
        frame = contender.equals("libgdx")
                ? GdxSwarm.of(SWARM, Idle.of(GL20.class))
                : ours(contender.equals("worn"), Idle.of(Gl.class));
    }

    @Benchmark
    public void run() {
        frame.run();
    }
}
