package dev.terrarium.launcher;

import dev.terrarium.ecs.Profile;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.DisplayException;
import dev.terrarium.engine.host.Loop;
import dev.terrarium.terminal.TerminalDisplay;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/**
 * Gives a game the standard flags, a display and a loop. {@code --help} lists the flags.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *     Launcher launcher = new Launcher("swarm");
 *     Supplier<Integer> bees = launcher.intFlag("--entities", 50, 0, 1_000_000, "How many bees.");
 *     launcher.launch(args, game -> game.install(new Swarm(bees.get())));
 * }
 * }</pre>
 */
public final class Launcher {
    private static final int FAILURE = 1;
    private static final int WRONG_USAGE = 2;

    private final String name;
    private final Flags flags;

    private Optional<Size> displaySize = Optional.empty();
    private boolean launched;

    /** A launcher for the command of this name. */
    public Launcher(String name) {
        this.name = name;
        this.flags = new Flags(CommandSpec.create().name(name));
    }

    /** Adds a flag of the game's own, such as {@code --entities}. Its value can be read once the plugin is installed. */
    public Supplier<Integer> intFlag(String flag, int defaultValue, int least, int most, String description) {
        Flag<Long> value = flags.number(flag, least, most, description + " Default: " + defaultValue + ".");
        return () -> whenLaunched(flag, value.given().map(Long::intValue).orElse(defaultValue));
    }

    /** Adds {@code --size WxH|fit}. Its value, never below {@code smallest}, can be read once the plugin is installed. */
    public Supplier<Size> sizeFlag(Size defaultSize, Size smallest) {
        SizeFlag size = new SizeFlag(flags, defaultSize, smallest);
        return () -> whenLaunched("--size", size.value(displaySize));
    }

    private <T> T whenLaunched(String flag, T value) {
        if (!launched) {
            throw new IllegalStateException(
                    flag + " has no value before launch. Read it inside the plugin that launch is given.");
        }
        return value;
    }

    /** Runs the game and ends the process: with status 0, 1 after a failure, or 2 for wrong usage. */
    public void launch(String[] args, Plugin plugin) {
        System.exit(run(args, plugin));
    }

    @SuppressWarnings("CatchAndPrintStackTrace") // The trace is the report of a fault in the game.
    private int run(String[] args, Plugin plugin) {
        try {
            CommandLine commandLine = flags.parse(args);
            if (commandLine.isUsageHelpRequested()) {
                commandLine.usage(System.out);
            } else {
                play(plugin);
            }
            return 0;
        } catch (ParameterException mistake) {
            return report(mistake.getMessage() + System.lineSeparator() + "Try --help for the flags.", WRONG_USAGE);
        } catch (DisplayException unavailable) {
            return report(
                    unavailable.getMessage() + " Run it in a terminal, or with --display headless --ticks N.", FAILURE);
        } catch (Screenshot.Unwritable failure) {
            return report(failure.getMessage(), FAILURE);
        } catch (RuntimeException | Error failure) {
            // The display has been closed by now, so the trace stays on the screen.
            failure.printStackTrace();
            return FAILURE;
        }
    }

    private int report(@Nullable String message, int status) {
        System.err.println(name + ": " + message);
        return status;
    }

    private void play(Plugin plugin) {
        Optional<Profile> profile = flags.stats() ? Optional.of(StatsReport.newProfile()) : Optional.empty();
        Game game = new Game(flags.seed());
        game.schedule().threads(flags.threads());
        profile.ifPresent(game.schedule()::profile);
        Loop loop;
        if (flags.headless()) {
            loop = prepare(game, plugin);
            loop.runHeadless(flags.tickLimit());
        } else {
            try (Display display = TerminalDisplay.open()) {
                displaySize = display.size();
                loop = prepare(game, plugin);
                loop.run(display, flags.tickLimit());
            }
        }
        profile.ifPresent(systems -> System.out.print(StatsReport.of(loop.stats(), systems)));
        if (flags.hasTickLimit()) {
            System.out.printf(
                    Locale.ROOT,
                    "tick=%d entities=%d hash=%016x%n",
                    game.world().time().tick(),
                    game.world().entityCount(),
                    game.hash());
        }
        flags.screenshot().ifPresent(file -> Screenshot.write(game.draw(Math.max(1, loop.frameNumber())), file));
    }

    private Loop prepare(Game game, Plugin plugin) {
        launched = true;
        game.install(plugin);
        return new Loop(
                game,
                new SystemClock(),
                flags.framesPerSecond().orElse(Math.min(game.ticksPerSecond(), Flags.MOST_FRAMES_PER_SECOND)));
    }
}
