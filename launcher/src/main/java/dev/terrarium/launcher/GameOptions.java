package dev.terrarium.launcher;

import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Size;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.TypeConversionException;

/** The game's own flags. Saves and replays hold their values as text, and give them back. */
final class GameOptions {
    /** Gives a flag's value from what was typed, if anything, and the display's size, if it has one. */
    interface Settler<T> {
        T settle(Optional<T> given, Optional<Size> displaySize);
    }

    final RecordedFiles files = new RecordedFiles();

    private final Flags flags;
    private final List<Option<?>> options = new ArrayList<>();

    GameOptions(Flags flags) {
        this.flags = flags;
    }

    /** The value's {@code toString} has to be something that {@code parser} takes. */
    <T> Supplier<T> add(
            String name,
            String label,
            Class<T> type,
            Function<String, T> parser,
            Settler<T> settler,
            String description) {
        Option<T> option =
                new Option<>(name, flags.add(name, label, type, parser::apply, description), parser, settler);
        options.add(option);
        return option;
    }

    /** Fixes each value, and returns them as text. */
    Map<String, String> settle(Optional<Origin> origin, Optional<Size> displaySize) {
        origin.ifPresent(from -> files.contents.putAll(from.setup().files()));
        Map<String, String> values = new LinkedHashMap<>();
        options.forEach(option ->
                values.put(option.name, option.settle(origin, displaySize).toString()));
        return values;
    }

    private final class Option<T> implements Supplier<T> {
        private final String name;
        private final Flag<T> flag;
        private final Function<String, T> parser;
        private final Settler<T> settler;
        private Optional<T> value = Optional.empty();

        Option(String name, Flag<T> flag, Function<String, T> parser, Settler<T> settler) {
            this.name = name;
            this.flag = flag;
            this.parser = parser;
            this.settler = settler;
        }

        T settle(Optional<Origin> origin, Optional<Size> displaySize) {
            T typed = settler.settle(flag.given(), displaySize);
            Optional<T> recorded = origin.flatMap(from ->
                    Optional.ofNullable(from.setup().options().get(name)).map(text -> parse(from, text)));
            if (flag.given().isPresent()
                    && recorded.isPresent()
                    && !recorded.get().equals(typed)) {
                throw flags.contradicted(
                        name, recorded.get(), origin.orElseThrow().file());
            }
            value = Optional.of(recorded.isPresent() ? settler.settle(recorded, Optional.empty()) : typed);
            return value.get();
        }

        private T parse(Origin origin, String text) {
            try {
                return parser.apply(text);
            } catch (TypeConversionException mistake) {
                throw new FileException(origin.file().toString(), "its " + name + " is wrong: " + mistake.getMessage());
            }
        }

        @Override
        public T get() {
            return value.orElseThrow(() -> new IllegalStateException(
                    name + " has no value before launch. Read it inside the plugin that launch is given."));
        }
    }
}
