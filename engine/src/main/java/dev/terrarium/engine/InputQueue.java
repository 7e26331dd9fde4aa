package dev.terrarium.engine;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Holds what a display has reported until the next tick, and then turns it into that tick's {@link Input}. */
final class InputQueue {
    private sealed interface Report {}

    private record Press(KeyPress press) implements Report {}

    private record Release(Key key) implements Report {}

    private record ReleaseAll() implements Report {}

    private record Move(Position onScreen) implements Report {}

    private final List<Report> reports = new ArrayList<>();

    void press(KeyPress press) {
        reports.add(new Press(requireNonNull(press)));
    }

    void release(Key key) {
        reports.add(new Release(key.withoutCase()));
    }

    void releaseAll() {
        reports.add(new ReleaseAll());
    }

    void move(Position onScreen) {
        reports.add(new Move(onScreen));
    }

    /** Updates the world's input, sends its key presses, and returns them. */
    List<KeyPress> apply(World world, View view) {
        Input before = world.resource(Input.class);
        Optional<Position> pointer = world.findResource(Pointer.class).map(Pointer::onScreen);
        List<KeyPress> presses = new ArrayList<>();
        Set<Key> pressed = new LinkedHashSet<>();
        Set<Key> down = new LinkedHashSet<>(before.down());
        Set<Key> released = new LinkedHashSet<>();
        boolean clicked = false;
        int used = 0;
        for (; used < reports.size(); used++) {
            Report report = reports.get(used);
            if (report instanceof Press press) {
                Key key = press.press().key().withoutCase();
                // A second tap of a key waits for the next tick, so that one tick sees each.
                if (pressed.contains(key) && !down.contains(key) && !isWheel(key)) {
                    break;
                }
                presses.add(press.press());
                clicked |= key.equals(Key.MOUSE_LEFT) || key.equals(Key.MOUSE_MIDDLE) || key.equals(Key.MOUSE_RIGHT);
                if (down.add(key)) {
                    pressed.add(key);
                }
            } else if (report instanceof Release release && down.remove(release.key())) {
                released.add(release.key());
            } else if (report instanceof ReleaseAll) {
                released.addAll(down);
                down.clear();
            } else if (report instanceof Move move) {
                // The tick that sees a click sees the pointer where the click was.
                if (clicked) {
                    break;
                }
                pointer = pointer.map(old -> move.onScreen());
            }
        }
        reports.subList(0, used).clear();
        if (used > 0 || !before.pressed().isEmpty() || !before.released().isEmpty()) {
            world.setResource(
                    new Input(List.copyOf(pressed), List.copyOf(down), List.copyOf(released), before.bindings()));
        }
        pointer.ifPresent(onScreen -> world.setResource(new Pointer(view.toWorld(onScreen), onScreen)));
        presses.forEach(world::send);
        return presses;
    }

    // A wheel turns faster than ticks come, and would fall further and further behind.
    private static boolean isWheel(Key key) {
        return key.equals(Key.WHEEL_UP) || key.equals(Key.WHEEL_DOWN);
    }
}
