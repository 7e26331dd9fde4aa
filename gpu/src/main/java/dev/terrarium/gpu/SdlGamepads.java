package dev.terrarium.gpu;

import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_BACK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_WEST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadAxis;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadButton;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_RumbleGamepad;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;

import dev.terrarium.engine.port.DevicePort;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.system.MemoryUtil;

/** Reads SDL's gamepads as the W3C's standard gamepad, and shakes them. */
final class SdlGamepads {
    private static final int TRIGGER = -1;
    private static final List<Integer> BUTTONS = List.of(
            SDL_GAMEPAD_BUTTON_SOUTH,
            SDL_GAMEPAD_BUTTON_EAST,
            SDL_GAMEPAD_BUTTON_WEST,
            SDL_GAMEPAD_BUTTON_NORTH,
            SDL_GAMEPAD_BUTTON_LEFT_SHOULDER,
            SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER,
            TRIGGER,
            TRIGGER,
            SDL_GAMEPAD_BUTTON_BACK,
            SDL_GAMEPAD_BUTTON_START,
            SDL_GAMEPAD_BUTTON_LEFT_STICK,
            SDL_GAMEPAD_BUTTON_RIGHT_STICK,
            SDL_GAMEPAD_BUTTON_DPAD_UP,
            SDL_GAMEPAD_BUTTON_DPAD_DOWN,
            SDL_GAMEPAD_BUTTON_DPAD_LEFT,
            SDL_GAMEPAD_BUTTON_DPAD_RIGHT);

    private static final class Pad {
        final long handle;

        /** A button may come up again before it is polled. */
        final BitSet tapped = new BitSet();

        Pad(long handle) {
            this.handle = handle;
        }
    }

    private final DevicePort devices;
    private final Map<Integer, Pad> pads = new LinkedHashMap<>();
    private final float[] axes = new float[4];
    private final float[] buttons = new float[BUTTONS.size()];

    SdlGamepads(DevicePort devices) {
        this.devices = devices;
        // If this fails there are no gamepads, and the keys still work.
        SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    }

    void plug(int id) {
        long handle = SDL_OpenGamepad(id);
        if (handle != MemoryUtil.NULL) {
            pads.put(id, new Pad(handle));
        }
    }

    void unplug(int id) {
        Optional.ofNullable(pads.remove(id)).ifPresent(pad -> SDL_CloseGamepad(pad.handle));
        devices.unplug(id);
    }

    void noteTap(int id, int button) {
        Optional.ofNullable(pads.get(id)).ifPresent(pad -> pad.tapped.set(button));
    }

    void poll() {
        pads.forEach(this::read);
        for (DevicePort.Rumble rumble : devices.takeRumbles()) {
            short strength = (short) (int) (rumble.strength() * 0xFFFF);
            // SDL takes a duration of 0 to mean for ever.
            Optional.ofNullable(pads.get(rumble.id()))
                    .ifPresent(pad -> SDL_RumbleGamepad(
                            pad.handle, strength, strength, Math.max(1, (int) (rumble.seconds() * 1000))));
        }
    }

    private void read(int id, Pad pad) {
        for (int axis = 0; axis < axes.length; axis++) {
            axes[axis] = push(pad, SDL_GAMEPAD_AXIS_LEFTX + axis);
        }
        for (int i = 0, trigger = SDL_GAMEPAD_AXIS_LEFT_TRIGGER; i < buttons.length; i++) {
            int button = BUTTONS.get(i);
            if (button == TRIGGER) {
                buttons[i] = push(pad, trigger++);
            } else {
                buttons[i] = pad.tapped.get(button) || SDL_GetGamepadButton(pad.handle, button) ? 1 : 0;
            }
        }
        pad.tapped.clear();
        devices.gamepad(id, axes, buttons);
    }

    private static float push(Pad pad, int axis) {
        return Math.max(-1, SDL_GetGamepadAxis(pad.handle, axis) / (float) Short.MAX_VALUE);
    }
}
