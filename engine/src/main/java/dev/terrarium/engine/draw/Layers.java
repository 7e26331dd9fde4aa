package dev.terrarium.engine.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** What a game has said of its layers. */
public final class Layers {
    record Rule(boolean sortsByY, float parallaxX, float parallaxY) {}

    static final Rule PLAIN = new Rule(false, 1, 1);

    private int[] numbers = new int[0];
    private final List<Rule> rules = new ArrayList<>();

    Layers() {}

    Rule of(int layer) {
        int found = Arrays.binarySearch(numbers, layer);
        return found < 0 ? PLAIN : rules.get(found);
    }

    public void sortByY(int layer) {
        put(layer, new Rule(true, of(layer).parallaxX(), of(layer).parallaxY()));
    }

    public void setParallax(int layer, float x, float y) {
        put(layer, new Rule(of(layer).sortsByY(), x, y));
    }

    private void put(int layer, Rule rule) {
        int found = Arrays.binarySearch(numbers, layer);
        if (found >= 0) {
            rules.set(found, rule);
        } else {
            rules.add(-1 - found, rule);
            numbers = IntStream.concat(IntStream.of(numbers), IntStream.of(layer))
                    .sorted()
                    .toArray();
        }
    }
}
