package dev.terrarium.engine;

import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gathers what a display reports between two ticks, and turns it into the next tick's {@link Input}. */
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
    private Position pointer = Position.ORIGIN;
    private Optional<Position> clickedAt = Optional.empty();

    void press(KeyPress press) {
        Key key = press.key().withoutCase();
        presses.add(press);
        if (down.add(key) && !pressed.add(key)) {
            owed.merge(key, 1, (before, more) -> Math.min(MOST_OWED, before + more));
        }
        if (BUTTONS.contains(key) && clickedAt.isEmpty()) {
            clickedAt = Optional.of(pointer);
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
        pointer = onScreen;
    }

    /** Updates the world's input, sends its key presses, and returns them. */
    List<KeyPress> apply(World world, View view) {
        Input before = world.resource(Input.class);
        before.down().stream().filter(key -> !down.contains(key)).forEach(released::add);
        Input now = new Input(List.copyOf(pressed), List.copyOf(down), List.copyOf(released), before.bindings());
        if (!now.equals(before)) {
            world.setResource(now);
        }
        if (world.findResource(Pointer.class).isPresent()) {
            Position onScreen = clickedAt.orElse(pointer);
            world.setResource(new Pointer(view.toWorld(onScreen), onScreen));
        }
        List<KeyPress> sent = List.copyOf(presses);
        sent.forEach(world::send);
        beginNextTick();
        return sent;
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
