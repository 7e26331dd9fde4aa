package dev.terrarium.desktop.window;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.port.TickInput;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which of the engine's keys an AWT key event is. */
final class AwtKeys {
    private static final List<Key> FUNCTION_KEYS =
            List.of(Key.F1, Key.F2, Key.F3, Key.F4, Key.F5, Key.F6, Key.F7, Key.F8, Key.F9, Key.F10, Key.F11, Key.F12);

    private AwtKeys() {}

    static TickInput.Press press(int code, InputEvent event) {
        return new TickInput.Press(code, event.isShiftDown() && code < 0, event.isControlDown(), event.isAltDown());
    }

    static Optional<Key> of(KeyEvent event) {
        int code = event.getKeyCode();
        return Optional.ofNullable(
                switch (code) {
                    case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> Key.UP;
                    case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> Key.DOWN;
                    case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> Key.LEFT;
                    case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> Key.RIGHT;
                    case KeyEvent.VK_ENTER -> Key.ENTER;
                    case KeyEvent.VK_ESCAPE -> Key.ESCAPE;
                    case KeyEvent.VK_TAB -> Key.TAB;
                    case KeyEvent.VK_BACK_SPACE -> Key.BACKSPACE;
                    case KeyEvent.VK_INSERT -> Key.INSERT;
                    case KeyEvent.VK_DELETE -> Key.DELETE;
                    case KeyEvent.VK_HOME -> Key.HOME;
                    case KeyEvent.VK_END -> Key.END;
                    case KeyEvent.VK_PAGE_UP -> Key.PAGE_UP;
                    case KeyEvent.VK_PAGE_DOWN -> Key.PAGE_DOWN;
                    case KeyEvent.VK_SHIFT -> Key.SHIFT;
                    case KeyEvent.VK_CONTROL -> Key.CONTROL;
                    case KeyEvent.VK_ALT -> Key.ALT;
                    default -> other(code, event.getKeyChar());
                });
    }

    private static @Nullable Key other(int code, char typed) {
        if (code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12) {
            return FUNCTION_KEYS.get(code - KeyEvent.VK_F1);
        }
        if (typed != KeyEvent.CHAR_UNDEFINED && !Character.isISOControl(typed)) {
            return Key.of(typed);
        }
        // With Control held, a letter types a control character.
        return code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z ? new Key(Character.toLowerCase(code)) : null;
    }
}
