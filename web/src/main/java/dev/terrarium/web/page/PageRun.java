package dev.terrarium.web.page;

import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.flags.FlagException;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.host.SystemCosts;
import dev.terrarium.engine.port.AssetException;
import dev.terrarium.engine.run.Clock;
import dev.terrarium.engine.run.Loop;
import dev.terrarium.engine.run.NoArchive;
import dev.terrarium.engine.run.RunPlan;
import dev.terrarium.engine.run.Runner;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** One run of a game in a page. The browser calls for each frame, so nothing here waits. */
public final class PageRun implements Clock {
    /** The browser picks the real rate. One that divides no usual tick rate has the loop draw between ticks. */
    private static final int FRAMES_PER_SECOND = 59;

    private static final long HEAP_BYTES = 512L << 20;

    private final String name;
    private final PageFlags flags;
    private Optional<CanvasDisplay> shown = Optional.empty();

    public PageRun(String name, PageFlags flags) {
        this.name = name;
        this.flags = flags;
    }

    @Override
    public long now() {
        return (long) (Page.milliseconds() * 1e6);
    }

    @Override
    public void waitUntil(long time) {
        throw new UnsupportedOperationException("A page cannot wait.");
    }

    public void start(Plugin plugin) {
        reporting(() -> play(plugin));
    }

    private void play(Plugin plugin) {
        flags.read();
        long seed = flags.standard.seed(Optional.empty());
        long ticks = flags.standard.ticks().orElse(Long.MAX_VALUE);
        boolean headless = flags.standard.headless();
        if (headless && ticks == Long.MAX_VALUE) {
            throw new FlagException("A headless page needs ticks, or it would never answer.");
        }
        if (flags.standard.hasRandomSeed()) {
            System.out.println("?seed=" + seed + " gives this game again.");
        }
        Game game = new Game(seed);
        Host.of(game).files().setSetup(flags.own.settle(name, seed, Optional.empty(), Optional.empty()));
        Host.of(game).files().setAssets(PageAssets.ALL);
        Host.of(game).files().refuseSaving();
        if (flags.standard.volume() > 0) {
            Host.of(game).sound().setAudio(new PageAudio(flags.standard.volume()));
        }
        game.install(plugin);
        if (flags.standard.fullscreen()) {
            game.screen().setFullscreen(true);
        }

        Runner runner = new Runner(
                game,
                new SystemCosts(game, () -> 0),
                new NoArchive("a game in a browser has no saves."),
                RunPlan.of(flags.standard, HEAP_BYTES));
        Loop loop = new Loop(runner, this, FRAMES_PER_SECOND);
        CanvasDisplay display = new CanvasDisplay(name, flags.standard.usesGpu());
        shown = Optional.of(display);
        Runnable end = () -> {
            display.close();
            PageAudio.end();
            if (ticks != Long.MAX_VALUE) {
                Page.say(Loop.closingLine(game));
            }
        };
        if (headless) {
            loop.runHeadless(ticks);
            if (ticks > 0) {
                display.attach(Host.of(game).drawing(), Host.of(game).devices());
                display.show(loop.lastMoment());
            }
            end.run();
        } else {
            repeat(loop.begin(display, ticks), end);
        }
    }

    private void repeat(BooleanSupplier frame, Runnable end) {
        if (frame.getAsBoolean()) {
            Page.onNextFrame(() -> reporting(() -> repeat(frame, end)));
        } else {
            end.run();
        }
    }

    private void reporting(Runnable action) {
        try {
            action.run();
        } catch (FlagException | FileException | AssetException failure) {
            fail(name + ": " + failure.getMessage());
        } catch (RuntimeException | Error failure) {
            fail(name + " has failed: " + failure);
        }
    }

    private void fail(String message) {
        shown.ifPresent(CanvasDisplay::close);
        PageAudio.end();
        Page.say(message);
    }
}
