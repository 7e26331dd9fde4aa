package dev.terrarium.engine.port;

import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.render.Bitmap;
import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.DrawList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** A game, as a loop and a display see it. */
public interface Hosted {
    /** Whether its screen is of cells, and not of pixels. */
    boolean isOfCells();

    /** The screen's width in the draw list's pixels. */
    int pixelWidth();

    int pixelHeight();

    boolean usesPointer();

    /** Whether the game or its inspector has a use for the mouse just now. */
    boolean wantsMouse();

    /** The place under the pointer, seen through the camera. */
    Optional<TickInput.Point> pointerInWorld();

    boolean allowsInspector();

    /** Offers each press to {@code taker} first. One that it takes never reaches the game. */
    void intercept(Predicate<TickInput.Press> taker);

    /** The names of the overlays, in the order added. */
    List<String> overlays();

    void showInspector(boolean open, List<String> overlays);

    /** Moves the pointer to fractions of the screen's width and height. */
    void pointAt(float across, float down);

    /** Notes where everything is, for frames that are drawn between the coming tick and the one before. */
    void rememberPositions();

    /** The frame for a display of pixels. The next frame reuses the list. */
    DrawList draw(Moment moment);

    /** The frame for a display of cells. A screen of pixels is scaled to fit, and one of cells comes whole. */
    CellGrid drawCells(Moment moment, int columns, int rows);

    /** Hands the running of each painter and overlay, with its name, to {@code watch}. */
    void watchPainters(BiConsumer<String, Runnable> watch);

    /** Runs every painter and overlay for a frame that nobody sees. What a painter throws is ignored. */
    void rehearseFrame(Moment moment);

    void setAssets(AssetSource assets);

    /** Makes an image known under a name, ahead of the assets. */
    void addImage(String name, byte[] bytes);

    /** Whether a picture of it has a transparent background. */
    boolean hasClearGround();

    byte[] assetBytes(String name);

    Bitmap decodeImage(String name, byte[] image);

    /** Tells the game, before it is set up, that its host has no files. */
    void refuseSaving();

    void setAudio(Audio audio);

    /** Each world with its schedule, the main one first. */
    Map<World, Schedule> schedules();

    /** Offers each schedule once, with the first world that it runs: those that are here at once, and others as they are added. */
    void forEverySchedule(BiConsumer<World, Schedule> action);

    Setup setup();

    void setSetup(Setup setup);

    /** What the display has reported since the last call. */
    TickInput takeInput();

    /** Whether the input holds one of the game's quit keys. */
    boolean quits(TickInput input);

    void tick(TickInput input);

    /** Runs a tick that nobody outside the worlds hears of: it makes no sound, and does not end the game. */
    void rehearse(TickInput input);

    /** Counts as an edit, and lets a game that is over go on. */
    void noteLoad();

    /** Tells a recording that input alone no longer explains the state. */
    void noteEdit();

    /** How many edits have been noted. */
    int edits();

    /** What the last tick asked for. */
    List<FileRequest> fileRequests();

    /** The resources that the game's set-up gave a world. */
    List<Object> setUpResources(World world);
}
