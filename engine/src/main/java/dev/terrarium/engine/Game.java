package dev.terrarium.engine;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.SystemGroup;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.port.Hosted;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.port.Setup;
import java.util.List;

/**
 * Worlds, the schedules that run them, and how the main one is drawn. A game never names a display: a launcher or a test
 * feeds it input, ticks it and draws it. The methods that set it up return it, so that they chain.
 *
 * <pre>{@code
 * game.cells(40, 12).ticksPerSecond(30).quitOn(Key.ESCAPE).add(RainSystems.FALL);
 * }</pre>
 */
public final class Game {
    private static final int MOST_CELLS_ACROSS = 2000;
    private static final int MOST_PIXELS_ACROSS = 8192;
    private static final int MOST_TICKS_PER_SECOND = 10_000;

    /** The engine's systems come after a game's own in the same stage. */
    private static final int LATE = 1_000_000;

    private final long seed;
    private final Simulation simulation = new Simulation();
    private final World world = simulation.main;
    private final Schedule schedule = simulation.schedule;
    private final Scene scene = new Scene(world);
    private final InputQueue input = new InputQueue();
    private final Hosting hosting = new Hosting(simulation, scene, input);

    /** An empty game of 80 by 24 cells at 60 ticks a second, whose random generators start from the seed. */
    public Game(long seed) {
        this.seed = seed;
        hosting.setSetup(Setup.of(seed));
        world.random().reseed(seed);
        world.setResource(Input.NONE);
        for (SystemDef system : List.of(
                AnimationSystems.SLIDE,
                AnimationSystems.GROW,
                AnimationSystems.FADE,
                AnimationSystems.FLIP,
                AnimationSystems.CYCLE,
                TransformsSystems.PROPAGATE)) {
            schedule.add(system.named("terrarium." + system.name())
                    .in(Stage.POST_UPDATE)
                    .priority(LATE));
        }
    }

    /** Installs a plugin, at once. */
    public Game install(Plugin plugin) {
        plugin.install(this);
        return this;
    }

    /** Adds a system to the main world's schedule. */
    public Game add(SystemDef system) {
        schedule.add(system);
        return this;
    }

    /** Adds systems to the main world's schedule, in this order. */
    public Game add(SystemDef... systems) {
        schedule.add(systems);
        return this;
    }

    /** Adds a group of systems to the main world's schedule. */
    public Game add(SystemGroup systems) {
        schedule.add(systems);
        return this;
    }

    /** Adds a painter, which draws after the entities and the painters before it. */
    public Game paint(Painter painter) {
        scene.painters.add(requireNonNull(painter));
        return this;
    }

    /** Adds a painter that draws only while the inspector is open. F3 there picks overlays by these names. */
    public Game overlay(String name, Painter painter) {
        scene.overlays.merge(name, painter, (first, second) -> (shown, canvas) -> {
            first.paint(shown, canvas);
            canvas.reset();
            second.paint(shown, canvas);
        });
        return this;
    }

    /** Leaves F1 to the game, and keeps no history for rewinding. */
    public Game withoutInspector() {
        hosting.allowsInspector = false;
        return this;
    }

    /** Makes the screen a grid of cells, up to 2,000 on each side. */
    public Game cells(int columns, int rows) {
        return screen(columns, rows, true);
    }

    /** Makes the screen a field of square pixels, up to 8,192 on each side. Each display scales it to fit. */
    public Game pixels(int width, int height) {
        return screen(width, height, false);
    }

    private Game screen(int width, int height, boolean ofCells) {
        int most = ofCells ? MOST_CELLS_ACROSS : MOST_PIXELS_ACROSS;
        if (width < 1 || height < 1 || width > most || height > most) {
            throw new IllegalArgumentException("A screen has 1 to " + most + (ofCells ? " cells" : " pixels")
                    + " on each side, not " + width + "x" + height + ".");
        }
        scene.surface = new Surface(new Size(width, height), ofCells);
        return this;
    }

    /** Sets the colour behind everything. {@link Color#NONE} is the default colour on a display, and transparent in a PNG. */
    public Game background(Color color) {
        scene.clearGround = color.equals(Color.NONE);
        scene.background = color.equals(Color.NONE) ? Color.DEFAULT : color;
        return this;
    }

    /** Sets the fixed rate of the simulation, before the game runs. The frame rate is the display's affair. */
    public Game ticksPerSecond(int rate) {
        if (rate < 1 || rate > MOST_TICKS_PER_SECOND) {
            throw new IllegalArgumentException(
                    "A game runs at 1 to " + MOST_TICKS_PER_SECOND + " ticks a second, not " + rate + ".");
        }
        simulation.ticksPerSecond = rate;
        return this;
    }

    /** Ends the game after the tick that sees one of these keys pressed, without Control or Alt. */
    public Game quitOn(Key... keys) {
        simulation.quitKeys.addAll(List.of(keys));
        return this;
    }

    /** Names an action for {@link Input}, or gives it other keys. */
    public Game bind(String action, Key... keys) {
        world.setResource(world.resource(Input.class).bind(action, keys));
        return this;
    }

    /** Asks displays for the mouse: its buttons as keys, and its place as the {@link Pointer} resource. */
    public Game usePointer() {
        world.setResource(new Pointer(Position.ORIGIN, Position.ORIGIN));
        return this;
    }

    /** Adds a world that is not drawn and gets no input. Such worlds run before the main one, in the order added. */
    public World addWorld(String name, Schedule itsSchedule) {
        if (name.isEmpty() || simulation.worlds().anyMatch(each -> each.name().equals(name))) {
            throw new IllegalArgumentException(
                    "A game's worlds need names of their own, and \"" + name + "\" is empty or taken.");
        }
        World added = new World(name);
        added.random().reseed(new Rng(seed + name.hashCode()).nextLong());
        simulation.add(added, requireNonNull(itsSchedule));
        return added;
    }

    /** The main world, which is drawn and gets the input. */
    public World world() {
        return world;
    }

    /** The world of this name. The main one is called {@code "main"}. */
    public World world(String name) {
        return simulation
                .worlds()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The game has no world \"" + name + "\". It has "
                        + simulation.worlds().map(World::name).toList() + "."));
    }

    /** An asset, as a file to set the game up from. */
    public GameFile file(String asset) {
        return new GameFile(asset, hosting::assetBytes);
    }

    /** The main world's schedule. */
    public Schedule schedule() {
        return schedule;
    }

    /** The screen's size, in cells or in pixels. */
    public Size size() {
        return scene.surface.size();
    }

    /** The rate of the simulation. */
    public int ticksPerSecond() {
        return simulation.ticksPerSecond;
    }

    /** Tells the next tick that a key went down, or repeated. It stays held until it is released. */
    public void press(KeyPress press) {
        input.press(press);
    }

    /** Tells the next tick that a key came up. */
    public void release(Key key) {
        input.release(key);
    }

    /** Tells the next tick that every key came up, as when the focus is lost. */
    public void releaseAll() {
        input.releaseAll();
    }

    /** Tells the next tick where on the screen the pointer is. */
    public void movePointer(Position onScreen) {
        input.move(requireNonNull(onScreen));
    }

    /** Runs one tick of each world. */
    public void tick() {
        hosting.tick(hosting.takeInput());
    }

    /** False in a browser, where a {@link SaveGame} or a {@link LoadGame} only brings a {@link FileFailed}. */
    public boolean canSave() {
        return hosting.canSave;
    }

    /** Whether a quit key or a {@link Quit} event has ended it. */
    public boolean isOver() {
        return simulation.over;
    }

    /** Draws the game as a terminal of 80 by 24 would show it, or whole if its screen is of cells. */
    public Frame draw(long frameNumber) {
        return new Frame(hosting.drawCells(Moment.still(frameNumber), 80, 24));
    }

    /** A hash of all its worlds. Drawing and sound do not change it. */
    public long hash() {
        return simulation
                .worlds()
                .mapToLong(World::hash)
                .reduce((left, right) -> new Rng(left).nextLong() ^ right)
                .orElseThrow();
    }

    /** For Terrarium's own displays only. */
    @SuppressWarnings("exports") // They are the modules that the render package is exported to.
    public Hosted hosted() {
        return hosting;
    }
}
