package dev.terrarium.gpu;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_CANCELED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_FINGER_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_ADDED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_GAMEPAD_REMOVED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEYMAP_CHANGED;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_KEY_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_DOWN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_BUTTON_UP;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_MOTION;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_MOUSE_WHEEL;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_QUIT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_EDITING;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_TEXT_INPUT;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_ENTER_FULLSCREEN;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_FOCUS_LOST;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_LEAVE_FULLSCREEN;
import static org.lwjgl.sdl.SDLEvents.SDL_PollEvent;
import static org.lwjgl.sdl.SDLKeyboard.SDL_GetModState;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowPixelDensity;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.TickInput;
import dev.terrarium.engine.render.Fit;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_TouchFingerEvent;
import org.lwjgl.system.MemoryStack;

/** Hands SDL's events to a game. */
final class SdlInput {
    private static final List<Key> BUTTONS = List.of(Key.MOUSE_LEFT, Key.MOUSE_MIDDLE, Key.MOUSE_RIGHT);

    private final long window;
    private final DevicePort devices;
    private final Consumer<Boolean> fullscreen;
    private final SdlKeys keys;
    private final SdlGamepads gamepads;
    private Fit picture = new Fit(1, 0, 0, 1, 1);
    private int width;
    private int height;
    private boolean closed;

    SdlInput(long window, DevicePort devices, Consumer<Boolean> fullscreen) {
        this.window = window;
        this.devices = devices;
        this.fullscreen = fullscreen;
        this.keys = new SdlKeys(devices, () -> closed = true);
        this.gamepads = new SdlGamepads(devices);
        keys.readLayout();
    }

    /** Where the game lies in a window of so many pixels. */
    void setPicture(Fit place, int windowWidth, int windowHeight) {
        picture = place;
        width = windowWidth;
        height = windowHeight;
    }

    /** Returns false once the window has been closed. */
    boolean feed() {
        keys.useInputMethod(window, devices.wantsInputMethod());
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_Event event = SDL_Event.calloc(stack);
            while (SDL_PollEvent(event)) {
                handle(event);
            }
        }
        keys.flush();
        gamepads.poll();
        return !closed;
    }

    private void handle(SDL_Event event) {
        if (event.type() != SDL_EVENT_TEXT_INPUT && event.type() != SDL_EVENT_TEXT_EDITING) {
            keys.flush();
        }
        switch (event.type()) {
            case SDL_EVENT_QUIT -> closed = true;
            case SDL_EVENT_KEY_DOWN ->
                keys.down(event.key().scancode(), event.key().mod());
            case SDL_EVENT_KEY_UP -> devices.keyUp(event.key().scancode());
            case SDL_EVENT_TEXT_INPUT -> keys.type(requireNonNull(event.text().textString()));
            case SDL_EVENT_KEYMAP_CHANGED -> keys.readLayout();
            case SDL_EVENT_WINDOW_FOCUS_LOST -> devices.releaseAll();
            case SDL_EVENT_WINDOW_ENTER_FULLSCREEN -> fullscreen.accept(true);
            case SDL_EVENT_WINDOW_LEAVE_FULLSCREEN -> fullscreen.accept(false);
            case SDL_EVENT_MOUSE_MOTION ->
                point(event.motion().x(), event.motion().y());
            case SDL_EVENT_MOUSE_BUTTON_DOWN -> click(event.button());
            case SDL_EVENT_MOUSE_BUTTON_UP -> devices.keyUp(-event.button().button());
            case SDL_EVENT_MOUSE_WHEEL -> turnWheel(-event.wheel().y());
            case SDL_EVENT_FINGER_DOWN, SDL_EVENT_FINGER_MOTION -> touch(event.tfinger());
            case SDL_EVENT_FINGER_UP, SDL_EVENT_FINGER_CANCELED ->
                devices.lift(Long.hashCode(event.tfinger().fingerID()));
            case SDL_EVENT_GAMEPAD_ADDED -> gamepads.plug(event.gdevice().which());
            case SDL_EVENT_GAMEPAD_REMOVED -> gamepads.unplug(event.gdevice().which());
            case SDL_EVENT_GAMEPAD_BUTTON_DOWN ->
                gamepads.noteTap(event.gbutton().which(), event.gbutton().button());
            default -> {}
        }
    }

    private void point(float x, float y) {
        float density = SDL_GetWindowPixelDensity(window);
        devices.pointAt(picture.across(x * density), picture.down(y * density));
    }

    /** Keys go by their scancodes, which are positive. */
    private void click(SDL_MouseButtonEvent event) {
        point(event.x(), event.y());
        if (devices.wantsMouse() && event.button() >= 1 && event.button() <= BUTTONS.size()) {
            devices.keyDown(
                    -event.button(),
                    SdlKeys.press(BUTTONS.get(event.button() - 1).code(), SDL_GetModState()),
                    DevicePort.NO_PLACE);
        }
    }

    private void turnWheel(float notches) {
        TickInput.Press held = SdlKeys.press(Key.WHEEL_UP.code(), SDL_GetModState());
        if (devices.wantsMouse() && notches != 0) {
            devices.turnWheel(notches, held.shift(), held.control(), held.alt());
        }
    }

    private void touch(SDL_TouchFingerEvent finger) {
        // A touchpad's fingers belong to no window.
        if (devices.wantsMouse() && finger.windowID() != 0) {
            devices.touch(
                    Long.hashCode(finger.fingerID()),
                    picture.across(finger.x() * width),
                    picture.down(finger.y() * height));
        }
    }
}
