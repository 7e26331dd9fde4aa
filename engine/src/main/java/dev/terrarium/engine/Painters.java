package dev.terrarium.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A game's painters in order. Most are lambdas, which have no names, so each is known by the line that added it. */
final class Painters {
    record Named(String name, Painter painter) {}

    final List<Named> all = new ArrayList<>();

    void add(Painter painter) {
        String name = Arrays.stream(new Throwable().getStackTrace())
                .filter(frame -> !frame.getClassName().equals(Painters.class.getName())
                        && !frame.getClassName().equals(Game.class.getName()))
                .findFirst()
                .map(frame -> "The painter added at " + frame.getClassName() + "." + frame.getMethodName() + "("
                        + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("Painter " + (all.size() + 1));
        all.add(new Named(name, painter));
    }
}
