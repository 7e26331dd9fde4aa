package dev.terrarium.engine.flags;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A game's flags, in the order of its help. */
public final class Flags {
    private final Map<String, Flag<?>> byName = new LinkedHashMap<>();
    private final Set<String> yielding = new HashSet<>();

    public Flags() {}

    /** {@code parser} throws {@link FlagException} for a value that it refuses. */
    public <T> Flag<T> add(String name, String label, Function<String, T> parser, String description) {
        if (yielding.remove(name)) {
            byName.remove(name);
        }
        if (!name.startsWith("--") || byName.containsKey(name) || name.equals("--help")) {
            throw new IllegalArgumentException(
                    "A game's flag begins with two dashes and is not taken already, unlike " + name + ".");
        }
        Flag<T> flag = new Flag<>(name, label, parser, description);
        byName.put(name, flag);
        return flag;
    }

    /** Lets a game take the name of a standard flag for one of its own, as a game that is older than the flag may have done. */
    public <T> Flag<T> yielding(Flag<T> flag) {
        yielding.add(flag.name());
        return flag;
    }

    public Flag<Boolean> toggle(String name, String description) {
        return add(name, "", Flags::truth, description);
    }

    public Flag<Long> number(String name, long least, long most, String description) {
        return add(name, "N", text -> number(text, least, most), description);
    }

    public List<Flag<?>> all() {
        return List.copyOf(byName.values());
    }

    public Optional<Flag<?>> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    private static boolean truth(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case "", "true", "1", "yes", "on" -> true;
            case "false", "0", "no", "off" -> false;
            default -> throw new FlagException("'" + text + "' is neither true nor false.");
        };
    }

    static long number(String text, long least, long most) {
        String range = most < Long.MAX_VALUE
                ? " from " + least + " to " + most
                : least > Long.MIN_VALUE ? " of " + least + " or more" : " of at most 64 bits";
        FlagException mistake = new FlagException("'" + text + "' is not a whole number" + range + ".");
        try {
            long value = Long.parseLong(text.strip());
            if (value < least || value > most) {
                throw mistake;
            }
            return value;
        } catch (NumberFormatException notANumber) {
            throw mistake;
        }
    }
}
