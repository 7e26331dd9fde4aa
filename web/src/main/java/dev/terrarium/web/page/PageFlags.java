package dev.terrarium.web.page;

import dev.terrarium.engine.Size;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A game's flags, from the page's address: {@code ?seed=5} stands for {@code --seed 5}. */
public final class PageFlags {
    /** A mistake in the address. */
    static final class Mistake extends RuntimeException {
        private static final long serialVersionUID = 1;

        Mistake(String message) {
            super(message);
        }
    }

    private final Set<String> known = new TreeSet<>(List.of("seed", "ticks", "mute", "volume", "display"));

    public PageFlags() {}

    /** Takes a flag with its dashes, and gives its name. */
    public String declare(String flag) {
        known.add(flag.substring(2));
        return flag.substring(2);
    }

    void requireKnown() {
        for (String name : Page.flagNames().split(",", -1)) {
            if (!name.isEmpty() && !known.contains(name)) {
                // Links gather parameters of others' on their way, so this is no reason to refuse.
                System.err.println("The game has no flag \"" + name + "\". It has " + known + ".");
            }
        }
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(Page.flag(name)).map(String::trim);
    }

    public long number(String name, long otherwise, long least, long most) {
        return text(name).map(text -> parse(name, text, least, most)).orElse(otherwise);
    }

    public Size size(Size otherwise, Size smallest) {
        String[] sides = text("size").orElse("fit").toLowerCase(Locale.ROOT).split("[x×]", -1);
        if (sides[0].equals("fit")) {
            return otherwise;
        } else if (sides.length != 2) {
            throw new Mistake("The size is neither fit nor like 80x24.");
        }
        return new Size((int) parse("width", sides[0].trim(), Math.max(1, smallest.width()), 2000), (int)
                parse("height", sides[1].trim(), Math.max(1, smallest.height()), 2000));
    }

    private static long parse(String name, String text, long least, long most) {
        Mistake mistake = new Mistake(
                "The " + name + " \"" + text + "\" is not a whole number from " + least + " to " + most + ".");
        try {
            long value = Long.parseLong(text);
            if (value < least || value > most) {
                throw mistake;
            }
            return value;
        } catch (NumberFormatException notANumber) {
            throw mistake;
        }
    }
}
