package dev.terrarium.engine.run;

import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.host.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** Compares a game's worlds before and after each painter. One that changes them makes the game depend on its frame rate. */
public final class PainterCheck {
    private final Game game;
    private final BiConsumer<String, String> report;
    private final List<Snapshot> before = new ArrayList<>();

    private PainterCheck(Game game, BiConsumer<String, String> report) {
        this.game = game;
        this.report = report;
    }

    /** From now on, gives {@code report} the name of a painter that changes a world, and a message. It replaces an earlier check. */
    public static void watch(Game game, BiConsumer<String, String> report) {
        watch(game, () -> true, report);
    }

    /** The same, but only while {@code wanted}. A check copies and hashes every world for each painter. */
    public static void watch(Game game, BooleanSupplier wanted, BiConsumer<String, String> report) {
        PainterCheck check = new PainterCheck(game, report);
        Host.of(game).drawing().watchPainters((painter, painting) -> {
            if (wanted.getAsBoolean()) {
                check.check(painter, painting);
            } else {
                painting.run();
            }
        });
    }

    @SuppressWarnings("deprecation") // A world's port is for Terrarium's own modules.
    private void check(String painter, Runnable painting) {
        List<World> worlds = List.copyOf(Host.of(game).ticking().schedules().keySet());
        for (int i = 0; i < worlds.size(); i++) {
            if (i == before.size()) {
                before.add(new World().snapshot());
            }
            worlds.get(i).port().peek(before.get(i));
        }
        painting.run();
        for (int i = 0; i < worlds.size(); i++) {
            World world = worlds.get(i);
            if (world.hash() != before.get(i).hash()) {
                report.accept(
                        painter,
                        painter + " changed the world \"" + world.name() + "\" after tick "
                                + game.world().time().tick()
                                + before.get(i)
                                        .firstDifference(world.snapshot())
                                        .map(difference -> ": " + difference)
                                        .orElse("")
                                + ". The game then depends on how often it is drawn. Make the change in a system, or give the painter an Rng of its own.");
            }
        }
    }
}
