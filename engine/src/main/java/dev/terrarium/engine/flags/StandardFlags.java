package dev.terrarium.engine.flags;

import dev.terrarium.engine.port.SeatInput;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** The flags that a game has on every host. */
public final class StandardFlags {
    private static final String HEADLESS = "headless";

    private final List<String> displays;
    private final Flag<String> display;
    private final Flag<Boolean> gpu;
    private final Flag<Boolean> fullscreen;
    private final Flag<Long> ticks;

    /** Empty for a random one. */
    private final Flag<Optional<Long>> seed;

    private final Flag<Long> players;
    private final Flag<Long> bot;
    private final Flag<Long> volume;
    private final Flag<Boolean> mute;

    /** The first of the host's displays is the default. */
    public StandardFlags(Flags flags, List<String> hostsDisplays) {
        displays = Stream.concat(hostsDisplays.stream(), Stream.of(HEADLESS)).toList();
        display = flags.add(
                "--display",
                String.join("|", displays),
                this::parseDisplay,
                "Where to show the game. Headless runs as fast as it can. Default: " + displays.get(0) + ".");
        gpu = flags.yielding(
                flags.add(
                        "--renderer",
                        "gpu|software",
                        StandardFlags::parseRenderer,
                        "What draws a window, a page or a .png screenshot. Default: the GPU for a window or a page, if it can."));
        fullscreen = flags.yielding(flags.toggle("--fullscreen", "Fill the monitor."));
        ticks = flags.number(
                "--ticks",
                0,
                Long.MAX_VALUE,
                "Stop after N more ticks, and print the tick, the entity count and the hash.");
        seed = flags.add(
                "--seed",
                "N|random",
                StandardFlags::parseSeed,
                "Seed the random generator. Saves and replays hold a random seed too. Default: 0.");
        players = flags.yielding(flags.number(
                "--players",
                1,
                SeatInput.MOST_SEATS,
                "Begin with N players. Default: the least that the game is for."));
        bot = flags.yielding(flags.add(
                "--bot",
                "SEED",
                text -> Flags.number(text, Long.MIN_VALUE, Long.MAX_VALUE),
                "Let a bot play for this machine's players."));
        volume = flags.number("--volume", 0, 100, "Play sound at N percent. Default: 100.");
        mute = flags.toggle("--mute", "Play no sound.");
    }

    private String parseDisplay(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (!displays.contains(name)) {
            throw new FlagException("'" + text + "' is not a display. Choose " + String.join(", ", displays) + ".");
        }
        return name;
    }

    private static boolean parseRenderer(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (!name.equals("gpu") && !name.equals("software")) {
            throw new FlagException("'" + text + "' is not a renderer. Choose gpu or software.");
        }
        return name.equals("gpu");
    }

    /** Empty if no renderer was asked for. */
    public Optional<Boolean> usesGpu() {
        return gpu.given();
    }

    public boolean fullscreen() {
        return fullscreen.given().orElse(false);
    }

    private static Optional<Long> parseSeed(String text) {
        return text.strip().equalsIgnoreCase("random")
                ? Optional.empty()
                : Optional.of(Flags.number(text, Long.MIN_VALUE, Long.MAX_VALUE));
    }

    public String display() {
        return display.given().orElse(displays.get(0));
    }

    public boolean headless() {
        return display().equals(HEADLESS);
    }

    public Optional<Long> ticks() {
        return ticks.given();
    }

    public Optional<Integer> players() {
        return players.given().map(Long::intValue);
    }

    public Optional<Long> botSeed() {
        return bot.given();
    }

    /** From 0 to 1. A headless game runs faster than it could be heard. */
    public float volume() {
        return (headless() || mute.given().orElse(false))
                ? 0
                : volume.given().orElse(100L).floatValue() / 100;
    }

    public boolean hasRandomSeed() {
        return seed.given().filter(Optional::isEmpty).isPresent();
    }

    /** Call it once, since a random one is new each time. That is short enough to type again. */
    public long seed(Optional<Start> start) {
        Optional<Long> number = seed.given().flatMap(given -> given);
        if (start.isEmpty()) {
            return hasRandomSeed() ? new Random().nextInt(1_000_000_000) : number.orElse(0L);
        }
        long recorded = start.get().setup().seed();
        if (number.orElse(recorded) != recorded) {
            throw start.get().contradictedBy("--seed", recorded);
        }
        return recorded;
    }
}
