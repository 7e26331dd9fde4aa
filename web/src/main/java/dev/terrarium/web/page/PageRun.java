package dev.terrarium.web.page;

import dev.terrarium.engine.FileException;
import dev.terrarium.engine.FileFailed;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.host.Clock;
import dev.terrarium.engine.host.Loop;
import dev.terrarium.engine.host.SystemCosts;
import dev.terrarium.engine.host.Ticker;
import dev.terrarium.engine.inspect.Inspection;
import dev.terrarium.engine.port.AssetException;
import dev.terrarium.engine.port.FileRequest;
import dev.terrarium.engine.port.Setup;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** One run of a game in a page. The browser calls for each frame, so nothing here waits. */
public final class PageRun implements Clock {
    /** The browser picks the real rate. One that divides no usual tick rate has the loop draw between ticks. */
    private static final int FRAMES_PER_SECOND = 59;

    private static final long HEAP_BYTES = 512L << 20;

    private final String name;
    private final PageFlags flags;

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
        flags.requireKnown();
        long seed = flags.number("seed", 0, Long.MIN_VALUE, Long.MAX_VALUE);
        long ticks = flags.number("ticks", Long.MAX_VALUE, 0, Long.MAX_VALUE);
        boolean headless =
                flags.text("display").filter("headless"::equalsIgnoreCase).isPresent();
        if (headless && ticks == Long.MAX_VALUE) {
            throw new PageFlags.Mistake("A headless page needs ticks, or it would never answer.");
        }
        Game game = new Game(seed);
        game.hosted().setSetup(new Setup(name, seed, Map.of(), Map.of()));
        game.hosted().setAssets(PageAssets.ALL);
        game.hosted().refuseSaving();
        if (!headless && flags.text("mute").isEmpty()) {
            game.hosted().setAudio(new PageAudio((float) flags.number("volume", 100, 0, 100) / 100));
        }
        game.install(plugin);

        Inspection inspection = new Inspection(game, new SystemCosts(game, () -> 0), headless ? 0 : HEAP_BYTES, false);
        Ticker remembered = inspection.remembering(Ticker.of(game));
        Loop loop = new Loop(
                game,
                inspection.controlling(input -> {
                    remembered.tick(input);
                    refuseFiles(game);
                }),
                this,
                FRAMES_PER_SECOND);
        inspection.watch(loop.stats());
        CanvasDisplay display = new CanvasDisplay(game);
        Runnable end = () -> {
            display.close();
            if (ticks != Long.MAX_VALUE) {
                Page.say(Loop.closingLine(game));
            }
        };
        if (headless) {
            loop.runHeadless(ticks);
            if (ticks > 0) {
                display.show(loop.lastMoment());
            }
            end.run();
        } else {
            repeat(loop.begin(display, ticks), end);
        }
    }

    private static void refuseFiles(Game game) {
        for (FileRequest request : game.hosted().fileRequests()) {
            game.world().send(new FileFailed(request.file() + ": a game in a browser has no saves."));
            game.hosted().noteEdit();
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
        } catch (PageFlags.Mistake | FileException | AssetException failure) {
            Page.say(name + ": " + failure.getMessage());
        } catch (RuntimeException | Error failure) {
            Page.say(name + " has failed: " + failure);
        }
    }
}
