package dev.terrarium.engine.input;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps the keyboard from actions while a text field has it. A key stays with the field until it comes up, so the Enter that ends one does nothing else. */
public final class Typing {
    public boolean on;

    private final Set<Integer> taken = new HashSet<>();

    public Typing() {}

    /** What is left for actions and quit keys. It has to see every beat. */
    public Activity leftOf(Activity all) {
        if (on) {
            Stream.concat(all.pressed().stream(), all.down().stream())
                    .filter(code -> !Codes.isMouse(code))
                    .forEach(taken::add);
        }
        if (taken.isEmpty()) {
            return all;
        }
        Activity left = new Activity(
                notTaken(all.pressed()),
                notTaken(all.down()),
                all.released(),
                all.strokes().stream()
                        .filter(stroke -> stroke.codes().stream().noneMatch(taken::contains))
                        .toList(),
                all.shortcuts(),
                Activity.Edit.NONE,
                all.pointer(),
                all.touches(),
                all.gamepads());
        taken.retainAll(all.down());
        return left;
    }

    private List<Integer> notTaken(List<Integer> codes) {
        return codes.stream().filter(code -> !taken.contains(code)).toList();
    }
}
