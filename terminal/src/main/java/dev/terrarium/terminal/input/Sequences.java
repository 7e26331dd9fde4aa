package dev.terrarium.terminal.input;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What control sequences mean: focus, and keys in xterm, rxvt and the Linux console. It hands on the mouse and kitty's keys. */
final class Sequences {
    static final int SHIFT = 1;
    static final int ALT = 2;
    static final int CONTROL = 4;

    /** Super, Hyper and Meta: a press with one of these is the desktop's shortcut, and not the game's key. */
    private static final int DESKTOP_MODIFIERS = 8 | 16 | 32;

    private static final Pattern LEGACY_KEY = Pattern.compile("(\\d{0,5})(?:;(\\d{1,3})(?::(\\d))?)?([A-Za-d~$^@])");
    static final String RELEASE = "3";

    private Sequences() {}

    /** {@code body} is what follows {@code ESC [}, or {@code ESC O} if {@code singleShift}. */
    static TerminalEvent decode(String body, boolean singleShift, boolean alt) {
        if (body.equals("O") && !singleShift) {
            return new TerminalEvent.FocusLost();
        }
        int modifiers = alt ? ALT : 0;
        return MouseReports.decode(body)
                .or(() -> KittyKeys.decode(body))
                .or(() -> legacyKey(body, singleShift, modifiers))
                .orElse(new TerminalEvent.Reply(body));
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
                : TerminalEvent.KeyDown.of(each.key().code(), each));
    }

    /** The modifiers' bits are sent plus one. */
    static int modifiers(Matcher parts, int group) {
        return Math.max(0, number(parts, group, 1) - 1);
    }

    static int number(Matcher parts, int group, int otherwise) {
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
