package dev.terrarium.gpu;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_SetSwapInterval;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_SwapWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentDisplayMode;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentVideoDriver;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayContentScale;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayUsableBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetPrimaryDisplay;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSizeInPixels;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowPosition;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowSize;
import static org.lwjgl.sdl.SDLVideo.SDL_ShowWindow;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOWPOS_CENTERED;

import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.Sizes;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.Fit;
import java.nio.IntBuffer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryStack;

/** A resizable window. The game is drawn at the device's own resolution, in proportion, between black bars. */
final class SdlDisplay implements Display {
    private record Attached(DrawPort drawing, SdlInput input) {}

    private final SdlWindow window;
    private final SdlDressing dressing;
    private final boolean waitsForMonitor;
    private @Nullable Attached attached;

    private SdlDisplay(SdlWindow window) {
        this.window = window;
        this.dressing = new SdlDressing(window.handle);
        this.waitsForMonitor = SDL_GL_SetSwapInterval(1);
    }

    /** The window appears when a game is attached. */
    static SdlDisplay open(String title) {
        SdlWindow window = SdlWindow.open(title);
        // With no desktop, SDL falls back on a driver whose windows nobody sees.
        if ("offscreen".equals(SDL_GetCurrentVideoDriver())) {
            window.close();
            throw SdlWindow.cannotStart("there is no desktop");
        }
        return new SdlDisplay(window);
    }

    @Override
    public Optional<Size> size() {
        return Optional.empty();
    }

    @Override
    public Optional<Integer> refreshRate() {
        return Optional.ofNullable(SDL_GetCurrentDisplayMode(SDL_GetPrimaryDisplay()))
                .map(mode -> Math.round(mode.refresh_rate()))
                .filter(rate -> waitsForMonitor && rate > 0);
    }

    @Override
    public void attach(DrawPort game, DevicePort devices) {
        attached = new Attached(game, new SdlInput(window.handle, devices, on -> dressing.noteFullscreen(game, on)));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Rect desktop = SDL_Rect.calloc(stack);
            SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), desktop);
            // Windows and X11 measure a window in pixels, however small those are.
            float scale = Math.max(1, SDL_GetDisplayContentScale(SDL_GetPrimaryDisplay()));
            Fit size = Sizes.ofWindow(game, (int) (desktop.w() / scale), (int) (desktop.h() / scale));
            SDL_SetWindowSize(window.handle, (int) (size.width() * scale), (int) (size.height() * scale));
        }
        SDL_SetWindowPosition(window.handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
        dressing.follow(game);
        SDL_ShowWindow(window.handle);
    }

    @Override
    public boolean poll() {
        return requireNonNull(attached).input().feed();
    }

    @Override
    public void show(Moment moment) {
        Attached game = requireNonNull(attached);
        dressing.follow(game.drawing());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer width = stack.callocInt(1);
            IntBuffer height = stack.callocInt(1);
            SDL_GetWindowSizeInPixels(window.handle, width, height);
            game.input()
                    .setPicture(
                            window.renderer.show(game.drawing(), moment, width.get(0), height.get(0)),
                            width.get(0),
                            height.get(0));
        }
        SDL_GL_SwapWindow(window.handle);
    }

    @Override
    public void close() {
        window.close();
    }
}
