package dev.terrarium.terminal.input;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What control sequences mean: keys in xterm, rxvt, the Linux console and kitty's protocol, the mouse, and focus. */
final class Sequences {
    static final int SHIFT = 1;
    static final int ALT = 2;
    static final int CONTROL = 4;

    /** Super, Hyper and Meta: a press with one of these is the desktop's shortcut, and not the game's key. */
    private static final int DESKTOP_MODIFIERS = 8 | 16 | 32;

    private static final Pattern LEGACY_KEY = Pattern.compile("(\\d{0,5})(?:;(\\d{1,3})(?::(\\d))?)?([A-Za-d~$^@])");
    private static final Pattern KITTY_KEY = Pattern.compile(
            "(\\d{1,7})(?::(\\d{0,7}))?(?::(\\d{1,7}))?(?:;(\\d{0,3})(?::(\\d))?(?:;(\\d{1,7})[\\d:]*)?)?u");
    private static final Pattern MOUSE = Pattern.compile("<(\\d{1,3});(\\d{1,5});(\\d{1,5})([Mm])");
    private static final String RELEASE = "3";
    private static final int MOUSE_MOTION = 32;
    private static final int MOUSE_MODIFIERS = 4 | 8 | 16;
    private static final Map<Integer, Key> BUTTONS =
            Map.of(0, Key.MOUSE_LEFT, 1, Key.MOUSE_MIDDLE, 2, Key.MOUSE_RIGHT, 64, Key.WHEEL_UP, 65, Key.WHEEL_DOWN);

    private Sequences() {}

    /** {@code body} is what follows {@code ESC [}, or {@code ESC O} if {@code singleShift}. */
    static TerminalEvent decode(String body, boolean singleShift, boolean alt) {
        if (body.equals("O") && !singleShift) {
            return new TerminalEvent.FocusLost();
        }
        int modifiers = alt ? ALT : 0;
        return mouse(body)
                .or(() -> kittyKey(body))
                .or(() -> legacyKey(body, singleShift, modifiers))
                .orElse(new TerminalEvent.Reply(body));
    }

    private static Optional<TerminalEvent> mouse(String body) {
        Matcher parts = MOUSE.matcher(body);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int code = number(parts, 1, 0);
        Optional<KeyPress> button = (code & MOUSE_MOTION) != 0
                ? Optional.empty()
                : press(BUTTONS.get(code & ~MOUSE_MODIFIERS), (code & MOUSE_MODIFIERS) >> 2);
        return Optional.of(new TerminalEvent.Mouse(
                number(parts, 2, 1) - 1,
                number(parts, 3, 1) - 1,
                button,
                parts.group(4).equals("M")));
    }

    private static Optional<TerminalEvent> kittyKey(String body) {
        Matcher parts = KITTY_KEY.matcher(body);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int code = number(parts, 1, 0);
        int modifiers = modifiers(parts, 4);
        int inStandardLayout = code < 128 ? code : number(parts, 3, code);
        if (RELEASE.equals(parts.group(5))) {
            return Optional.of(new TerminalEvent.KeyUp(code));
        }
        if ((modifiers & CONTROL) != 0
                && (inStandardLayout == 'c' || inStandardLayout == 'z' || inStandardLayout == '\\')) {
            return Optional.of(new TerminalEvent.Signal(inStandardLayout == 'z'));
        }
        // The text typed, or else the shifted key, or else the key itself.
        Optional<KeyPress> press = press(KeyTable.ofCode(number(parts, 6, number(parts, 2, code))), modifiers);
        // Text with no key behind it, as from an input method, is never released.
        return press.map(each -> code == 0 ? new TerminalEvent.Typed(each) : new TerminalEvent.KeyDown(code, each));
    }

    private static Optional<TerminalEvent> legacyKey(String body, boolean singleShift, int given) {
        if (body.length() == 2 && body.charAt(0) == '[') {
            return press(KeyTable.ofConsoleLetter(body.charAt(1)), given).map(TerminalEvent.Typed::new);
        }
        Matcher parts = LEGACY_KEY.matcher(body);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int modifiers = given | modifiers(parts, 2);
        char last = body.charAt(body.length() - 1);
        Key numbered = KeyTable.ofNumber(number(parts, 1, 0));
        Optional<KeyPress> press = switch (last) {
            case '~' -> press(numbered, modifiers);
            case '$' -> press(numbered, modifiers | SHIFT);
            case '^' -> press(numbered, modifiers | CONTROL);
            case '@' -> press(numbered, modifiers | CONTROL | SHIFT);
            case 'Z' -> press(Key.TAB, modifiers | SHIFT);
            case 'M' -> press(singleShift ? Key.ENTER : null, modifiers);
            case 'a', 'b', 'c', 'd' ->
                press(KeyTable.ofLetter(Character.toUpperCase(last)), modifiers | (singleShift ? CONTROL : SHIFT));
            default -> press(KeyTable.ofLetter(last), modifiers);
        };
        return press.map(each -> RELEASE.equals(parts.group(3))
                ? new TerminalEvent.KeyUp(each.key().code())
                : new TerminalEvent.KeyDown(each.key().code(), each));
    }

    /** The modifiers' bits are sent plus one. */
    private static int modifiers(Matcher parts, int group) {
        return Math.max(0, number(parts, group, 1) - 1);
    }

    private static int number(Matcher parts, int group, int otherwise) {
        String digits = parts.group(group);
        return digits == null || digits.isEmpty() ? otherwise : Integer.parseInt(digits);
    }

    static Optional<KeyPress> press(@Nullable Key key, int modifiers) {
        return Optional.ofNullable((modifiers & DESKTOP_MODIFIERS) == 0 ? key : null)
                .map(known -> new KeyPress(
                        known,
                        (modifiers & SHIFT) != 0 && known.code() < 0,
                        (modifiers & CONTROL) != 0,
                        (modifiers & ALT) != 0));
    }
}
