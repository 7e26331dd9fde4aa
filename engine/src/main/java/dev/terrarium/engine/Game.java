package dev.terrarium.engine;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A world, the schedule that runs it, and how it is drawn. A game never names a display: a launcher or a test feeds it
 * keys, ticks it and draws it. The methods that set it up return it, so that they chain.
 *
 * <pre>{@code
 * game.cells(40, 12).ticksPerSecond(30).quitOn(Key.ESCAPE).add(RainSystems.FALL);
 * }</pre>
 */
public final class Game {
    /** The most cells on either side of a screen. */
    public static final int LARGEST_SIDE = 2000;

    private static final int MOST_TICKS_PER_SECOND = 10_000;
    private static final String READER = "terrarium.Game";

    private final World world = new World("main");
    private final Schedule schedule = new Schedule();
    private final SpritePainter sprites = new SpritePainter(world);
    private final List<Painter> painters = new ArrayList<>();
    private final Set<Key> quitKeys = new HashSet<>();
    private final EventReader<Quit> quits = world.reader(Quit.class, READER);
    private Frame frame = new Frame(new Size(80, 24));
    private int ticksPerSecond = 60;
    private boolean quitPressed;
    private boolean over;

    /** An empty game of 80 by 24 cells at 60 ticks a second, whose world's random generator starts from the seed. */
    public Game(long seed) {
        world.random().reseed(seed);
    }

    /** Installs a plugin, at once. */
    public Game install(Plugin plugin) {
        plugin.install(this);
        return this;
    }

    /** Adds a system to the schedule. */
    public Game add(SystemDef system) {
        schedule.add(system);
        return this;
    }

    /** Adds a painter, which draws after the sprites and the painters before it. */
    public Game paint(Painter painter) {
        painters.add(requireNonNull(painter));
        return this;
    }

    /** Makes the screen a grid of cells. */
    public Game cells(int columns, int rows) {
        if (columns < 1 || rows < 1 || columns > LARGEST_SIDE || rows > LARGEST_SIDE) {
            throw new IllegalArgumentException(
                    "A screen has 1 to " + LARGEST_SIDE + " cells on each side, not " + columns + "x" + rows + ".");
        }
        frame = new Frame(new Size(columns, rows));
        return this;
    }

    /** Sets the fixed rate of the simulation, before the game runs. The frame rate is the display's affair. */
    public Game ticksPerSecond(int rate) {
        if (rate < 1 || rate > MOST_TICKS_PER_SECOND) {
            throw new IllegalArgumentException(
                    "A game runs at 1 to " + MOST_TICKS_PER_SECOND + " ticks a second, not " + rate + ".");
        }
        ticksPerSecond = rate;
        return this;
    }

    /** Ends the game after the tick that sees one of these keys pressed, without Control or Alt. */
    public Game quitOn(Key... keys) {
        quitKeys.addAll(List.of(keys));
        return this;
    }

    /** The world that is drawn. */
    public World world() {
        return world;
    }

    /** The schedule that each tick runs. */
    public Schedule schedule() {
        return schedule;
    }

    /** The screen's size. */
    public Size size() {
        return new Size(frame.columns(), frame.rows());
    }

    /** The rate of the simulation. */
    public int ticksPerSecond() {
        return ticksPerSecond;
    }

    /** Hands a key press to the next tick. */
    public void press(KeyPress press) {
        world.send(press);
        quitPressed |= !press.control() && !press.alt() && quitKeys.contains(press.key());
    }

    /** Runs one tick. */
    public void tick() {
        schedule.run(world, 1.0 / ticksPerSecond);
        if (quitPressed || !quits.isEmpty()) {
            over = true;
        }
    }

    /** Whether a quit key or a {@link Quit} event has ended it. */
    public boolean isOver() {
        return over;
    }

    /** Draws the sprites and runs the painters, which see the given {@link Canvas#frameNumber}. */
    public Frame draw(long frameNumber) {
        frame.clear();
        sprites.paint(frame);
        Canvas canvas = new Canvas(frame, frameNumber);
        for (Painter painter : painters) {
            canvas.layer(Canvas.UI_LAYER);
            painter.paint(world, canvas);
        }
        frame.finish();
        return frame;
    }

    /** A hash of all that decides the game's future. Drawing does not change it. */
    public long hash() {
        return world.hash();
    }
}
