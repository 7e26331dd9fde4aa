package dev.terrarium.benchmarks.drawing;

import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.sdl.SDLEvents.SDL_PumpEvents;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_Init;
import static org.lwjgl.sdl.SDLInit.SDL_Quit;
import static org.lwjgl.sdl.SDLVideo.SDL_CreateWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_CreateContext;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_DEPTH_SIZE;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_SetAttribute;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_SwapWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_OPENGL;

import com.badlogic.gdx.graphics.GL20;
import dev.terrarium.benchmarks.Defaults;
import dev.terrarium.desktop.window.WindowDisplay;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.gpu.SdlProvider;
import java.lang.reflect.Constructor;
import org.lwjgl.opengl.GL;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** A whole 1080p frame of tiles and 1,000 sprites of 64 pixels, in a real window. It needs an X display of at least 2134 by 1200. */
public class FullFrameBenchmark extends Defaults {
    private static final Swarm SWARM = new Swarm(1000, 64, true, false);

    @Param({"gpu", "software", "libgdx"})
    public String contender = "";

    private Runnable frame = () -> {};
    private Runnable end = () -> {};

    @Setup
    public void begin() throws ReflectiveOperationException {
        if (contender.equals("libgdx")) {
            beginLibGdx();
            return;
        }
        Game game = TerrariumSwarm.of(SWARM, false);
        boolean onGpu = contender.equals("gpu");
        Display display = onGpu ? new SdlProvider().open("frame") : WindowDisplay.open("frame");
        display.attach(Host.of(game).drawing(), Host.of(game).devices());
        end = display::close;
        frame = () -> {
            display.poll();
            game.tick();
            display.show(Moment.still(1));
            if (onGpu) {
                glFinish();
            }
        };
    }

    private void beginLibGdx() throws ReflectiveOperationException {
        SDL_Init(SDL_INIT_VIDEO);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        long window = SDL_CreateWindow("frame", Swarm.WIDTH, Swarm.HEIGHT, SDL_WINDOW_OPENGL);
        SDL_GL_CreateContext(window);
        GL.createCapabilities();
        Constructor<?> calls =
                Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL20").getDeclaredConstructor();
        calls.setAccessible(true);
        Runnable swarm = GdxSwarm.of(SWARM, (GL20) calls.newInstance());
        end = () -> SDL_Quit();
        frame = () -> {
            SDL_PumpEvents();
            swarm.run();
            SDL_GL_SwapWindow(window);
            glFinish();
        };
    }

    @Benchmark
    public void run() {
        frame.run();
    }

    @TearDown
    public void close() {
        end.run();
    }
}
