package dev.terrarium.engine.flags;

import java.util.Optional;
import java.util.function.Function;

/** One flag, and its value once that has been given. */
public final class Flag<T> {
    private final String name;
    private final String label;
    private final String description;
    private final Function<String, T> parser;
    private Optional<T> given = Optional.empty();

    Flag(String name, String label, Function<String, T> parser, String description) {
        this.name = name;
        this.label = label;
        this.parser = parser;
        this.description = description;
    }

    /** With its two dashes. */
    public String name() {
        return name;
    }

    /** What stands for its value in the help; empty if it needs none. */
    public String label() {
        return label;
    }

    public String description() {
        return description;
    }

    public Optional<T> given() {
        return given;
    }

    T parse(String text) {
        return parser.apply(text);
    }

    public void give(String text) {
        try {
            given = Optional.of(parse(text));
        } catch (FlagException mistake) {
            throw new FlagException("Invalid value for option '" + name + "': " + mistake.getMessage());
        }
    }
}
