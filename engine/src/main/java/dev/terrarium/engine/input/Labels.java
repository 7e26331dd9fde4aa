package dev.terrarium.engine.input;

import java.util.HashMap;
import java.util.Map;

/** What the player's layout has at each place. Most displays can tell only of the keys that are pressed, so the rest is inferred. */
final class Labels {
    private final Map<Integer, Integer> told = new HashMap<>();
    private Map<Integer, Integer> inferred = Map.of();

    void tell(int place, int character) {
        Integer before = told.put(place, character);
        if (before != null && before == character) {
            return;
        }
        boolean leavesAKnownLayout = !inferred.isEmpty()
                && Layouts.agreeingWith(told).isEmpty()
                && Layouts.agreeingWith(Map.of(place, character)).isPresent();
        // The player has switched layouts, and what was told of the old one no longer holds.
        if (before != null || leavesAKnownLayout) {
            told.clear();
            told.put(place, character);
        }
        inferred = Layouts.agreeingWith(told).orElse(Map.of());
    }

    int at(int place) {
        return told.getOrDefault(place, inferred.getOrDefault(place, place));
    }
}
