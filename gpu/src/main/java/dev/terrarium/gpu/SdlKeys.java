package dev.terrarium.gpu;

import static org.lwjgl.sdl.SDLKeyboard.SDL_GetKeyFromScancode;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StartTextInput;
import static org.lwjgl.sdl.SDLKeyboard.SDL_StopTextInput;
import static org.lwjgl.sdl.SDLKeycode.SDLK_BACKSPACE;
import static org.lwjgl.sdl.SDLKeycode.SDLK_DELETE;
import static org.lwjgl.sdl.SDLKeycode.SDLK_DOWN;
import static org.lwjgl.sdl.SDLKeycode.SDLK_END;
import static org.lwjgl.sdl.SDLKeycode.SDLK_ESCAPE;
import static org.lwjgl.sdl.SDLKeycode.SDLK_F1;
import static org.lwjgl.sdl.SDLKeycode.SDLK_F12;
import static org.lwjgl.sdl.SDLKeycode.SDLK_HOME;
import static org.lwjgl.sdl.SDLKeycode.SDLK_INSERT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_KP_ENTER;
import static org.lwjgl.sdl.SDLKeycode.SDLK_LALT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_LCTRL;
import static org.lwjgl.sdl.SDLKeycode.SDLK_LEFT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_LEFT_TAB;
import static org.lwjgl.sdl.SDLKeycode.SDLK_LSHIFT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_PAGEDOWN;
import static org.lwjgl.sdl.SDLKeycode.SDLK_PAGEUP;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RALT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RCTRL;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RETURN;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RIGHT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_RSHIFT;
import static org.lwjgl.sdl.SDLKeycode.SDLK_TAB;
import static org.lwjgl.sdl.SDLKeycode.SDLK_UP;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_ALT;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_CAPS;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_CTRL;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_GUI;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_LEVEL5;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_MODE;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_NUM;
import static org.lwjgl.sdl.SDLKeycode.SDL_KMOD_SHIFT;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_A;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_KP_1;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_KP_DIVIDE;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_KP_PERIOD;
import static org.lwjgl.sdl.SDLScancode.SDL_SCANCODE_NONUSHASH;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.TickInput;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns SDL's key events into keys, labels and text. */
final class SdlKeys {
    /** The places of the scancodes from A on, which are USB's. A space is a key that has none. */
    private static final String PLACES = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\\\;'`,./";

    /** The keypad from its slash on, with Num Lock. */
    private static final String KEYPAD = "/*-+ 1234567890.";

    /** The keypad from its 1 on, without Num Lock. */
    private static final List<Key> KEYPAD_MOVES = List.of(
            Key.END,
            Key.DOWN,
            Key.PAGE_DOWN,
            Key.LEFT,
            Key.of('5'),
            Key.RIGHT,
            Key.HOME,
            Key.UP,
            Key.PAGE_UP,
            Key.INSERT,
            Key.DELETE);

    private static final Map<Integer, Key> NAMED = Map.ofEntries(
            Map.entry(SDLK_UP, Key.UP),
            Map.entry(SDLK_DOWN, Key.DOWN),
            Map.entry(SDLK_LEFT, Key.LEFT),
            Map.entry(SDLK_RIGHT, Key.RIGHT),
            Map.entry(SDLK_RETURN, Key.ENTER),
            Map.entry(SDLK_KP_ENTER, Key.ENTER),
            Map.entry(SDLK_ESCAPE, Key.ESCAPE),
            Map.entry(SDLK_TAB, Key.TAB),
            Map.entry(SDLK_LEFT_TAB, Key.TAB),
            Map.entry(SDLK_BACKSPACE, Key.BACKSPACE),
            Map.entry(SDLK_INSERT, Key.INSERT),
            Map.entry(SDLK_DELETE, Key.DELETE),
            Map.entry(SDLK_HOME, Key.HOME),
            Map.entry(SDLK_END, Key.END),
            Map.entry(SDLK_PAGEUP, Key.PAGE_UP),
            Map.entry(SDLK_PAGEDOWN, Key.PAGE_DOWN),
            Map.entry(SDLK_LSHIFT, Key.SHIFT),
            Map.entry(SDLK_RSHIFT, Key.SHIFT),
            Map.entry(SDLK_LCTRL, Key.CONTROL),
            Map.entry(SDLK_RCTRL, Key.CONTROL),
            Map.entry(SDLK_LALT, Key.ALT),
            Map.entry(SDLK_RALT, Key.ALT));

    private static final int LEVELS = SDL_KMOD_SHIFT | SDL_KMOD_CAPS | SDL_KMOD_MODE | SDL_KMOD_LEVEL5;

    private record Down(int scancode, TickInput.Press press) {}

    private final DevicePort devices;
    private final Runnable close;

    /** A press waits for the text that may follow it, which tells whether an accent has changed it. */
    private @Nullable Down waiting;

    /** Whether SDL reports text. If not, each key types its own character. */
    private boolean composing;

    SdlKeys(DevicePort devices, Runnable close) {
        this.devices = devices;
        this.close = close;
    }

    static TickInput.Press press(int code, int modifiers) {
        return new TickInput.Press(
                code,
                (modifiers & SDL_KMOD_SHIFT) != 0 && code < 0,
                (modifiers & SDL_KMOD_CTRL) != 0,
                (modifiers & SDL_KMOD_ALT) != 0);
    }

    void useInputMethod(long window, boolean wanted) {
        if (wanted && !composing) {
            SDL_StartTextInput(window);
        } else if (!wanted && composing) {
            SDL_StopTextInput(window);
        }
        composing = wanted;
    }

    void readLayout() {
        for (int scancode = SDL_SCANCODE_A; scancode < SDL_SCANCODE_A + PLACES.length(); scancode++) {
            int character = SDL_GetKeyFromScancode(scancode, (short) 0, false);
            // That scancode shares the backslash's place, and SDL makes up a character for it.
            if (isCharacter(character) && scancode != SDL_SCANCODE_NONUSHASH) {
                devices.label(placeOf(scancode), character);
            }
        }
    }

    private static boolean isCharacter(int keycode) {
        return Character.isValidCodePoint(keycode) && !Character.isISOControl(keycode);
    }

    private static int placeOf(int scancode) {
        int index = scancode - SDL_SCANCODE_A;
        return index >= 0 && index < PLACES.length() && PLACES.charAt(index) != ' '
                ? PLACES.charAt(index)
                : DevicePort.NO_PLACE;
    }

    private static int codeOf(int scancode, int modifiers) {
        int plain = SDL_GetKeyFromScancode(scancode, (short) 0, false);
        Key named = NAMED.get(plain);
        if (named != null) {
            return named.code();
        } else if (plain >= SDLK_F1 && plain <= SDLK_F12) {
            return Key.F1.code() - (plain - SDLK_F1);
        } else if (scancode >= SDL_SCANCODE_KP_DIVIDE && scancode <= SDL_SCANCODE_KP_PERIOD) {
            boolean moves = scancode >= SDL_SCANCODE_KP_1 && (modifiers & SDL_KMOD_NUM) == 0;
            return moves
                    ? KEYPAD_MOVES.get(scancode - SDL_SCANCODE_KP_1).code()
                    : KEYPAD.charAt(scancode - SDL_SCANCODE_KP_DIVIDE);
        }
        int character = SDL_GetKeyFromScancode(scancode, (short) (modifiers & LEVELS), false);
        return isCharacter(character) ? character : DevicePort.NO_KEY;
    }

    void down(int scancode, int modifiers) {
        // A press with the Command key is the desktop's shortcut, and not the game's key.
        if ((modifiers & SDL_KMOD_GUI) == 0) {
            waiting = new Down(scancode, press(codeOf(scancode, modifiers), modifiers));
        }
    }

    void type(String text) {
        Down down = waiting;
        if (down != null && down.press().key() > 0 && text.indexOf(down.press().key()) < 0) {
            // An accented letter comes as text alone, or else a reader of presses would see the plain letter too.
            waiting = new Down(down.scancode(), new TickInput.Press(DevicePort.NO_KEY, false, false, false));
        }
        flush();
        devices.type(text);
    }

    void flush() {
        Down down = waiting;
        waiting = null;
        if (down != null && devices.closesWindow(down.press(), placeOf(down.scancode()))) {
            close.run();
        } else if (down != null) {
            devices.keyDown(down.scancode(), down.press(), placeOf(down.scancode()));
            if (!composing
                    && down.press().key() > 0
                    && !down.press().control()
                    && !down.press().alt()) {
                devices.type(Character.toString(down.press().key()));
            }
        }
    }
}
