package dev.terrarium.gpu;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_TOUCH_MOUSE_EVENTS;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_Init;
import static org.lwjgl.sdl.SDLInit.SDL_Quit;
import static org.lwjgl.sdl.SDLVideo.SDL_CreateWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_DestroyWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_CONTEXT_PROFILE_CORE;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_CONTEXT_PROFILE_MASK;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_CreateContext;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_DEPTH_SIZE;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_DestroyContext;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_GetProcAddress;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_SetAttribute;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIDDEN;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_HIGH_PIXEL_DENSITY;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_OPENGL;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_RESIZABLE;

import dev.terrarium.engine.gl.GlRenderer;
import dev.terrarium.engine.host.DisplayException;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;

/** SDL, with a hidden window whose OpenGL context is current, and a renderer for it. It has to stay on the thread that opened it. */
final class SdlWindow implements AutoCloseable {
    final long handle;
    final GlRenderer renderer;

    private final long context;

    private SdlWindow(String title) {
        // The launcher's shutdown hook has to see a signal, and a game tells fingers and the mouse apart.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        // Wayland's library would print an error of its own.
        if (System.getProperty("os.name").equals("Linux") && System.getenv("XDG_RUNTIME_DIR") == null) {
            SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,offscreen");
        }
        require(SDL_Init(SDL_INIT_VIDEO));
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        handle = SDL_CreateWindow(
                title,
                64,
                64,
                SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
        require(handle != MemoryUtil.NULL);
        context = SDL_GL_CreateContext(handle);
        require(context != MemoryUtil.NULL);
        // SDL knows whether the context is of GLX or of EGL.
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        GL.create(name -> SDL_GL_GetProcAddress(name));
        GL.createCapabilities();
        renderer = new GlRenderer(new OpenGl());
    }

    /** Throws {@link DisplayException} if it cannot start. */
    static SdlWindow open(String title) {
        try {
            // LWJGL's usual way to memory is sun.misc.Unsafe, of which newer JVMs warn. It has another from Java 25 on.
            if (Runtime.version().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
                Configuration.MEMORY_BACKEND.set("ffm");
            }
            return new SdlWindow(title);
        } catch (IllegalStateException | IllegalArgumentException failure) {
            SDL_Quit();
            throw cannotStart(String.valueOf(failure.getMessage()));
        } catch (LinkageError failure) {
            throw cannotStart("its native libraries do not load: " + failure.getMessage());
        }
    }

    static DisplayException cannotStart(String reason) {
        boolean onMac = System.getProperty("os.name").startsWith("Mac");
        return new DisplayException(
                "The GPU renderer cannot start (" + reason.lines().findFirst().orElse("") + ")."
                        + (onMac ? " On macOS it needs java -XstartOnFirstThread." : ""));
    }

    private static void require(boolean succeeded) {
        if (!succeeded) {
            throw new IllegalStateException(SDL_GetError());
        }
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        GL.destroy();
        SDL_GL_DestroyContext(context);
        SDL_DestroyWindow(handle);
        SDL_Quit();
    }
}
