package dev.terrarium.gpu;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.sdl.SDLMouse.SDL_CreateColorCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_DestroyCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_GetDefaultCursor;
import static org.lwjgl.sdl.SDLMouse.SDL_SetCursor;
import static org.lwjgl.sdl.SDLPixels.SDL_PIXELFORMAT_ARGB8888;
import static org.lwjgl.sdl.SDLSurface.SDL_CreateSurfaceFrom;
import static org.lwjgl.sdl.SDLSurface.SDL_DestroySurface;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowFullscreen;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowIcon;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowTitle;

import dev.terrarium.engine.host.Dressing;
import dev.terrarium.engine.render.Bitmap;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDL_Surface;
import org.lwjgl.system.MemoryUtil;

/** Gives SDL's window a game's title, icon and cursor. */
final class SdlDressing extends Dressing {
    private final long window;
    private long cursor;

    SdlDressing(long window) {
        this.window = window;
    }

    @Override
    protected void setTitle(String text) {
        SDL_SetWindowTitle(window, text);
    }

    @Override
    protected void setIcon(Bitmap image) {
        lend(image, surface -> SDL_SetWindowIcon(window, surface));
    }

    @Override
    protected void setCursor(Bitmap image, int x, int y) {
        resetCursor();
        lend(image, surface -> cursor = SDL_CreateColorCursor(surface, x, y));
        SDL_SetCursor(cursor);
    }

    @Override
    protected void resetCursor() {
        if (cursor != MemoryUtil.NULL) {
            SDL_SetCursor(SDL_GetDefaultCursor());
            SDL_DestroyCursor(cursor);
            cursor = MemoryUtil.NULL;
        }
    }

    @Override
    protected void setFullscreen(boolean on) {
        SDL_SetWindowFullscreen(window, on);
    }

    private static void lend(Bitmap image, Consumer<SDL_Surface> user) {
        ByteBuffer pixels = MemoryUtil.memAlloc(Integer.BYTES * image.pixels().length);
        pixels.asIntBuffer().put(image.pixels());
        SDL_Surface surface = requireNonNull(SDL_CreateSurfaceFrom(
                image.width(), image.height(), SDL_PIXELFORMAT_ARGB8888, pixels, Integer.BYTES * image.width()));
        user.accept(surface);
        SDL_DestroySurface(surface);
        MemoryUtil.memFree(pixels);
    }
}
