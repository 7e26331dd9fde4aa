package dev.terrarium.desktop.window;

import static java.util.Map.entry;

import java.awt.event.KeyEvent;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The accents that wait for a letter. */
final class DeadKeys {
    /** An accent as it combines with a letter, and as it stands by itself. */
    private record Accent(String combining, String alone) {}

    private static final Map<Integer, Accent> ACCENTS = Map.ofEntries(
            entry(KeyEvent.VK_DEAD_GRAVE, new Accent("\u0300", "`")),
            entry(KeyEvent.VK_DEAD_ACUTE, new Accent("\u0301", "'")),
            entry(KeyEvent.VK_DEAD_CIRCUMFLEX, new Accent("\u0302", "^")),
            entry(KeyEvent.VK_DEAD_TILDE, new Accent("\u0303", "~")),
            entry(KeyEvent.VK_DEAD_MACRON, new Accent("\u0304", "¯")),
            entry(KeyEvent.VK_DEAD_BREVE, new Accent("\u0306", "˘")),
            entry(KeyEvent.VK_DEAD_ABOVEDOT, new Accent("\u0307", "˙")),
            entry(KeyEvent.VK_DEAD_DIAERESIS, new Accent("\u0308", "\"")),
            entry(KeyEvent.VK_DEAD_ABOVERING, new Accent("\u030A", "°")),
            entry(KeyEvent.VK_DEAD_DOUBLEACUTE, new Accent("\u030B", "˝")),
            entry(KeyEvent.VK_DEAD_CARON, new Accent("\u030C", "ˇ")),
            entry(KeyEvent.VK_DEAD_CEDILLA, new Accent("\u0327", "¸")),
            entry(KeyEvent.VK_DEAD_OGONEK, new Accent("\u0328", "˛")),
            entry(KeyEvent.VK_DEAD_IOTA, new Accent("\u0345", "ͺ")),
            entry(KeyEvent.VK_DEAD_VOICED_SOUND, new Accent("\u3099", "゛")),
            entry(KeyEvent.VK_DEAD_SEMIVOICED_SOUND, new Accent("\u309A", "゜")));

    /** The last comes first, which is the order of their marks: an acute and then a diaeresis make the Greek ΐ. */
    private final Deque<Accent> waiting = new ArrayDeque<>();

    static boolean isDead(int keyCode) {
        return ACCENTS.containsKey(keyCode);
    }

    /** Returns what the press of a dead key types: nothing, or its accent if that was waiting already. */
    String press(int keyCode) {
        Accent accent = Objects.requireNonNull(ACCENTS.get(keyCode));
        if (waiting.contains(accent)) {
            waiting.clear();
            return accent.alone();
        }
        waiting.push(accent);
        return "";
    }

    /** Returns what a character becomes under the waiting accents, and forgets them. One that cannot bear them stays as it is. */
    String finish(char character) {
        String plain = String.valueOf(character);
        if (waiting.isEmpty()) {
            return plain;
        }
        String marks = waiting.stream().map(Accent::combining).collect(Collectors.joining());
        String composed = character == ' '
                ? waiting.getFirst().alone()
                : Normalizer.normalize(plain + marks, Normalizer.Form.NFC);
        waiting.clear();
        return composed.length() == 1 ? composed : plain;
    }
}
