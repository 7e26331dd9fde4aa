package dev.terrarium.engine.flags;

import dev.terrarium.engine.Size;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The flag {@code --size}. */
final class SizeFlag {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})");
    /** Stands for "fit" until there is a display to fit. */
    private static final Size FIT = new Size(0, 0);

    private static final int LARGEST_SIDE = 2000;

    private final Size defaultSize;
    private final Size smallest;

    SizeFlag(Size defaultSize, Size smallest) {
        this.defaultSize = defaultSize;
        this.smallest = new Size(Math.max(1, smallest.width()), Math.max(1, smallest.height()));
    }

    Supplier<Size> addTo(GameFlags options) {
        return options.add(
                "--size",
                "WxH|fit",
                this::parse,
                this::settle,
                "The screen's size, or fit to fill the terminal. Default: " + defaultSize + ".");
    }

    private Size parse(String text) {
        if (text.strip().equalsIgnoreCase("fit")) {
            return FIT;
        }
        Matcher parts = FORM.matcher(text.strip());
        if (parts.matches()) {
            Size size = new Size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
            if (size.equals(clamped(size))) {
                return size;
            }
        }
        throw new FlagException("'" + text + "' is neither fit nor a size from " + smallest + " to "
                + new Size(LARGEST_SIDE, LARGEST_SIDE) + ".");
    }

    private Size settle(Optional<Size> typed, Optional<Size> displaySize) {
        Size given = typed.orElse(defaultSize);
        return given.equals(FIT) ? displaySize.map(this::clamped).orElse(defaultSize) : given;
    }

    private Size clamped(Size size) {
        return new Size(
                Math.min(LARGEST_SIDE, Math.max(smallest.width(), size.width())),
                Math.min(LARGEST_SIDE, Math.max(smallest.height(), size.height())));
    }
}
