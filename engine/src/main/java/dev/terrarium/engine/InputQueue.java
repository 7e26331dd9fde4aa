package dev.terrarium.engine;

import dev.terrarium.engine.port.TickInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Gathers what a display reports between two ticks, and turns it into the next tick's input. */
final class InputQueue {
    /** A key that is tapped faster than ticks come is owed at most this many presses, so that input never lags far. */
    private static final int MOST_OWED = 2;

    private static final List<Key> BUTTONS = List.of(Key.MOUSE_LEFT, Key.MOUSE_MIDDLE, Key.MOUSE_RIGHT);

    // What is really down is kept here and not read back from the world, which a restore may have taken into the past.
    private final Set<Key> down = new LinkedHashSet<>();
    private final Set<Key> pressed = new LinkedHashSet<>();
    private final Set<Key> released = new LinkedHashSet<>();
    private final Map<Key, Integer> owed = new LinkedHashMap<>();
    private final List<KeyPress> presses = new ArrayList<>();
    private Optional<Position> pointer = Optional.empty();
    private Optional<Position> clickedAt = Optional.empty();

    Predicate<TickInput.Press> taker = press -> false;

    Optional<Position> pointer() {
        return pointer;
    }

    private static TickInput.Press coded(KeyPress press) {
        return new TickInput.Press(press.key().code(), press.shift(), press.control(), press.alt());
    }

    void press(KeyPress press) {
        if (taker.test(coded(press))) {
            return;
        }
        Key key = press.key().withoutCase();
        presses.add(press);
        if (down.add(key) && !pressed.add(key)) {
            owed.merge(key, 1, (before, more) -> Math.min(MOST_OWED, before + more));
        }
        if (BUTTONS.contains(key) && clickedAt.isEmpty()) {
            clickedAt = pointer;
        }
    }

    void release(Key key) {
        if (down.remove(key.withoutCase())) {
            released.add(key.withoutCase());
        }
    }

    void releaseAll() {
        released.addAll(down);
        down.clear();
    }

    void move(Position onScreen) {
        pointer = Optional.of(onScreen);
    }

    TickInput take(boolean withPointer) {
        if (!withPointer && pressed.isEmpty() && down.isEmpty() && released.isEmpty() && presses.isEmpty()) {
            beginNextTick();
            return TickInput.NONE;
        }
        TickInput input = new TickInput(
                codes(pressed),
                codes(down),
                codes(released),
                presses.stream().map(InputQueue::coded).toList(),
                clickedAt.or(() -> pointer).filter(at -> withPointer).map(at -> new TickInput.Point(at.x(), at.y())));
        beginNextTick();
        return input;
    }

    private static List<Integer> codes(Set<Key> keys) {
        return keys.isEmpty() ? List.of() : keys.stream().map(Key::code).toList();
    }

    private void beginNextTick() {
        presses.clear();
        pressed.clear();
        released.clear();
        clickedAt = Optional.empty();
        pressed.addAll(owed.keySet());
        owed.keySet().stream().filter(key -> !down.contains(key)).forEach(released::add);
        owed.replaceAll((key, count) -> count - 1);
        owed.values().removeIf(count -> count == 0);
    }
}
