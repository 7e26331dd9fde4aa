package dev.terrarium.launcher;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** The flags that every game has. They are built in code, which starts faster than picocli's annotations. */
final class Flags {
    static final int MOST_FRAMES_PER_SECOND = 1000;

    private static final int MOST_THREADS = 1024;
    private static final List<String> DISPLAYS = List.of("terminal", "window", "headless");

    private final CommandSpec command;
    private final Flag<String> display;
    private final Flag<Long> ticks;
    private final Flag<Long> seed;
    private final Flag<Long> threads;
    private final Flag<Long> fps;
    private final Flag<Path> screenshot;
    private final Flag<Boolean> stats;
    private final Flag<Boolean> mute;
    private final Flag<Long> volume;
    private final StateFlags state;

    Flags(CommandSpec command) {
        this.command = command;
        command.usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100)
                .longOptionsMaxWidth(32);
        command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show these flags.")
                .build());
        display = add(
                "--display",
                String.join("|", DISPLAYS),
                String.class,
                Flags::display,
                "Where to show the game. Headless runs as fast as it can. Default: terminal.");
        ticks = number(
                "--ticks",
                0,
                Long.MAX_VALUE,
                "Stop after N more ticks, and print the tick, the entity count and the hash.");
        seed = number("--seed", Long.MIN_VALUE, Long.MAX_VALUE, "Seed the random generator. Default: 0.");
        threads = number("--threads", 1, MOST_THREADS, "Run systems on N threads. The result is the same. Default: 1.");
        fps = number(
                "--fps",
                1,
                MOST_FRAMES_PER_SECOND,
                "Draw N frames a second. The result is the same. Default: the tick rate.");
        state = new StateFlags(this);
        screenshot = add(
                "--screenshot",
                "FILE",
                Path.class,
                Screenshot::checkedPath,
                "On exit, write the last frame: its cells to a .txt file, or its pixels to a .png.");
        stats = toggle("--stats", "On exit, print frame times, and time and bytes for each system.");
        volume = number("--volume", 0, 100, "Play sound at N percent. Default: 100.");
        mute = toggle("--mute", "Play no sound.");
    }

    Flag<Boolean> toggle(String flag, String description) {
        return add(OptionSpec.builder(flag).type(Boolean.class).description(description));
    }

    private Flag<Long> number(String flag, long least, long most, String description) {
        return add(flag, "N", Long.class, text -> number(text, least, most), description);
    }

    <T> Flag<T> add(String flag, String label, Class<T> type, ITypeConverter<T> converter, String description) {
        if (!flag.startsWith("--") || command.findOption(flag) != null) {
            throw new IllegalArgumentException(
                    "A game's flag begins with two dashes and is not taken already, unlike " + flag + ".");
        }
        // picocli treats a description as a format.
        return add(OptionSpec.builder(flag)
                .paramLabel(label)
                .type(type)
                .converters(converter)
                .description(description.replace("%", "%%")));
    }

    private <T> Flag<T> add(OptionSpec.Builder builder) {
        OptionSpec option = builder.build();
        command.addOption(option);
        return new Flag<>(option);
    }

    static long number(String text, long least, long most) {
        String range = most < Long.MAX_VALUE
                ? " from " + least + " to " + most
                : least > Long.MIN_VALUE ? " of " + least + " or more" : " of at most 64 bits";
        TypeConversionException mistake =
                new TypeConversionException("'" + text + "' is not a whole number" + range + ".");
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

    private static String display(String text) {
        String display = text.strip().toLowerCase(Locale.ROOT);
        if (!DISPLAYS.contains(display)) {
            throw new TypeConversionException(
                    "'" + text + "' is not a display. Choose " + String.join(", ", DISPLAYS) + ".");
        }
        return display;
    }

    CommandLine parse(String[] args) {
        CommandLine commandLine = new CommandLine(command).setExpandAtFiles(false);
        commandLine.parseArgs(args);
        state.requireConsistent();
        return commandLine;
    }

    ParameterException mistake(String message) {
        return new ParameterException(command.commandLine(), message);
    }

    ParameterException contradicted(String flag, Object recorded, Path file) {
        return mistake(file + " was made with " + flag + " " + recorded + ", which cannot be changed. Leave " + flag
                + " out.");
    }

    StateFlags state() {
        return state;
    }

    String display() {
        return display.given().orElse("terminal");
    }

    boolean headless() {
        return display().equals("headless");
    }

    /** From 0 to 1. A headless game runs faster than it could be heard. */
    float volume() {
        return headless() || mute.given().orElse(false)
                ? 0
                : volume.given().orElse(100L).floatValue() / 100;
    }

    boolean printsClosingLine() {
        return ticks.given().isPresent()
                || state.record().isPresent()
                || state.replay().isPresent();
    }

    long tickLimit() {
        return ticks.given().orElse(Long.MAX_VALUE);
    }

    long seed(Optional<Origin> origin) {
        long value = origin.map(from -> from.setup().seed()).or(seed::given).orElse(0L);
        if (seed.given().orElse(value) != value) {
            throw contradicted("--seed", value, origin.orElseThrow().file());
        }
        return value;
    }

    Optional<Integer> threads() {
        return threads.given().map(Long::intValue);
    }

    Optional<Integer> framesPerSecond() {
        return fps.given().map(Long::intValue);
    }

    Optional<Path> screenshot() {
        return screenshot.given();
    }

    boolean stats() {
        return stats.given().orElse(false);
    }
}
