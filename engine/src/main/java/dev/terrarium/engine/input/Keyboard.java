package dev.terrarium.engine.input;

import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.TickInput;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The keys and mouse buttons between two beats. A key counts as what it was when it went down, until it comes up. */
final class Keyboard {
    /** A key that is tapped faster than beats come is owed at most this many presses, so that input never lags far. */
    private static final int MOST_OWED = 2;

    // What is really down is kept here and not read back from a world, which a restore may have taken into the past.
    private final Map<Long, List<Integer>> codesById = new HashMap<>();
    private final Set<Integer> down = new LinkedHashSet<>();
    private final Set<Integer> pressed = new LinkedHashSet<>();
    private final Set<Integer> released = new LinkedHashSet<>();
    private final Map<Integer, Integer> owed = new LinkedHashMap<>();
    private final Map<Integer, Integer> shortcuts = new HashMap<>();
    private final List<Activity.Stroke> strokes = new ArrayList<>();

    static List<Integer> codesOf(int key, int place) {
        List<Integer> codes = new ArrayList<>();
        if (key != DevicePort.NO_KEY) {
            codes.add(Codes.withoutCase(key));
        }
        if (Layouts.standsInForLatin(key, place)) {
            codes.add(place);
        }
        if (Layouts.isPlace(place)) {
            codes.add(Codes.ofPlace(place));
        }
        return codes;
    }

    /** Control and Alt together are how Windows reports AltGr, which types a character. */
    static int shortcutModifierOf(TickInput.Press press) {
        return press.control() == press.alt() || Codes.isModifier(press.key())
                ? 0
                : press.control() ? Codes.CONTROL : Codes.ALT;
    }

    void press(long id, TickInput.Press press, int place) {
        List<Integer> codes = codesOf(press.key(), place);
        strokes.add(new Activity.Stroke(
                press, codes, press.shift() || down.contains(Codes.SHIFT), codesById.containsKey(id)));
        if (codesById.putIfAbsent(id, codes) != null) {
            return;
        }
        int modifier = shortcutModifierOf(press);
        for (int code : codes) {
            if (modifier != 0) {
                shortcuts.put(code, modifier);
            } else {
                shortcuts.remove(code);
            }
            if (down.add(code) && !pressed.add(code)) {
                owed.merge(code, 1, (before, more) -> Math.min(MOST_OWED, before + more));
            }
        }
    }

    void release(long id) {
        for (int code : Optional.ofNullable(codesById.remove(id)).orElse(List.of())) {
            // There are two of some keys, such as Shift.
            if (codesById.values().stream().noneMatch(others -> others.contains(code)) && down.remove(code)) {
                released.add(code);
            }
        }
    }

    void releaseEach(int code) {
        codesById.entrySet().stream()
                .filter(key -> key.getValue().contains(code))
                .map(Map.Entry::getKey)
                .toList()
                .forEach(this::release);
    }

    void releaseAll() {
        released.addAll(down);
        down.clear();
        codesById.clear();
    }

    Activity take(
            Activity.Edit edit,
            Optional<TickInput.Point> pointer,
            List<Activity.Touch> touches,
            Map<Integer, float[]> gamepads) {
        Activity activity = new Activity(
                copy(pressed),
                copy(down),
                copy(released),
                copy(strokes),
                shortcuts.isEmpty() ? Map.of() : new HashMap<>(shortcuts),
                edit,
                pointer,
                touches,
                gamepads);
        strokes.clear();
        pressed.clear();
        released.clear();
        if (!owed.isEmpty()) {
            pressed.addAll(owed.keySet());
            owed.keySet().stream().filter(key -> !down.contains(key)).forEach(released::add);
            owed.replaceAll((key, count) -> count - 1);
            owed.values().removeIf(count -> count == 0);
        }
        return activity;
    }

    private static <T> List<T> copy(Collection<T> items) {
        return items.isEmpty() ? List.of() : List.copyOf(items);
    }
}
