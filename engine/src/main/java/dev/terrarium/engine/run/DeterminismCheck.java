package dev.terrarium.engine.run;

import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.SnapshotRing;
import dev.terrarium.ecs.SystemException;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.host.DivergenceException;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.host.Ticker;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.port.TickInput;
import dev.terrarium.engine.port.TickPort;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Runs each tick twice from a snapshot, and compares the two runs after every system. The first run's states are all
 * kept, because a third run to find the culprit need not repeat either of them. It then runs the painters, which must change
 * nothing, since a headless run would otherwise never meet them.
 */
@SuppressWarnings("deprecation") // A world's port is for Terrarium's own modules.
final class DeterminismCheck implements Ticker {
    private static final String TICK_END = "The end of the tick";

    private final TickPort game;
    private final DrawPort drawing;
    private final List<World> worlds;
    private final List<SnapshotRing> starts = new ArrayList<>();
    private final List<Snapshot> scratch;
    private final List<String> steps = new ArrayList<>();
    private final List<List<Snapshot>> afterSteps = new ArrayList<>();
    private int compared;

    private Optional<String> finding = Optional.empty();

    DeterminismCheck(Game game) {
        this.game = Host.of(game).ticking();
        this.drawing = Host.of(game).drawing();
        this.worlds = List.copyOf(this.game.schedules().keySet());
        this.scratch = blankSnapshots();
        worlds.forEach(world -> starts.add(new SnapshotRing(1)));
        PainterCheck.watch(game, (painter, message) -> {
            throw new DivergenceException(message);
        });
    }

    private List<Snapshot> blankSnapshots() {
        return worlds.stream().map(world -> new World().snapshot()).toList();
    }

    @Override
    public void tick(TickInput input) {
        for (int i = 0; i < worlds.size(); i++) {
            starts.get(i).capture(worlds.get(i));
        }
        steps.clear();
        observe(this::remember, () -> game.rehearse(input));
        for (int i = 0; i < worlds.size(); i++) {
            worlds.get(i).restore(starts.get(i).get(0));
        }
        letTheClockMove();
        compared = 0;
        finding = Optional.empty();
        try {
            observe(this::compare, () -> game.tick(input));
        } catch (SystemException failure) {
            finding = finding.or(
                    () -> Optional.of(failure.system() + " threw " + failure.getCause() + " in only one of two runs"));
        }
        if (finding.isPresent()) {
            throw new DivergenceException(
                    "Tick " + worlds.get(0).time().tick() + " is not deterministic. " + finding.get()
                            + ". Look there for a clock, a static or instance field, Math.random, or the order of a HashMap.");
        }
        drawing.rehearseFrame(Moment.still(worlds.get(0).time().tick()));
    }

    private static void letTheClockMove() {
        long firstRunEnded = System.currentTimeMillis();
        while (System.currentTimeMillis() == firstRunEnded) {
            // A system that reads the clock in milliseconds would otherwise see one time in both runs.
        }
    }

    private void observe(Consumer<String> observer, Runnable tick) {
        Runnable observed = tick;
        for (World world : worlds) {
            Runnable inner = observed;
            observed = () -> world.port().observing(observer, inner);
        }
        observed.run();
        observer.accept(TICK_END);
    }

    private void remember(String step) {
        if (steps.size() == afterSteps.size()) {
            afterSteps.add(blankSnapshots());
        }
        for (int i = 0; i < worlds.size(); i++) {
            worlds.get(i).port().peek(afterSteps.get(steps.size()).get(i));
        }
        steps.add(step);
    }

    private void compare(String step) {
        if (finding.isPresent()) {
            return;
        }
        int position = compared++;
        if (!steps.get(position).equals(step)) {
            boolean skippedNow = steps.subList(position, steps.size()).contains(step);
            finding = Optional.of((skippedNow ? steps.get(position) : step)
                    + " ran in only one of two runs, so its condition differed");
        }
        for (int i = 0; finding.isEmpty() && i < worlds.size(); i++) {
            worlds.get(i).port().peek(scratch.get(i));
            String where = i == 0 ? "" : " in the world \"" + worlds.get(i).name() + "\"";
            finding = afterSteps
                    .get(position)
                    .get(i)
                    .firstDifference(scratch.get(i))
                    .map(difference -> step + " gave two results" + where + ": " + difference);
        }
    }
}
