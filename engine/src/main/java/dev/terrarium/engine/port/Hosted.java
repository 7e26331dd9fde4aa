package dev.terrarium.engine.port;

import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.render.Bitmap;
import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.DrawList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The ports of a game as one wide interface.
 *
 * @deprecated Use the {@link Ports}. This stays for programs that reached it on the class path.
 */
@Deprecated
public interface Hosted extends Ports {
    /** What the display has reported since the last call. */
    TickInput takeInput();

    default void intercept(Predicate<TickInput.Press> taker) {
        inspecting().intercept(taker, press -> false);
    }

    default List<FileRequest> fileRequests() {
        return files().requests();
    }

    default boolean isOfCells() {
        return drawing().isOfCells();
    }

    default int pixelWidth() {
        return drawing().pixelWidth();
    }

    default int pixelHeight() {
        return drawing().pixelHeight();
    }

    default boolean hasClearGround() {
        return drawing().hasClearGround();
    }

    default void rememberPositions() {
        drawing().rememberPositions();
    }

    default DrawList draw(Moment moment) {
        return drawing().draw(moment);
    }

    default CellGrid drawCells(Moment moment, int columns, int rows) {
        return drawing().drawCells(moment, columns, rows);
    }

    default boolean wantsMouse() {
        return devices().wantsMouse();
    }

    default void pointAt(float across, float down) {
        devices().pointAt(across, down);
    }

    default boolean usesPointer() {
        return inspecting().usesPointer();
    }

    default Optional<TickInput.Point> pointerInWorld() {
        return inspecting().pointerInWorld();
    }

    default boolean allowsInspector() {
        return inspecting().allowsInspector();
    }

    default List<String> overlays() {
        return inspecting().overlays();
    }

    default void showInspector(boolean open, List<String> overlays) {
        inspecting().showInspector(open, overlays);
    }

    default void setAudio(Audio audio) {
        sound().setAudio(audio);
    }

    default void setAssets(AssetSource assets) {
        files().setAssets(assets);
    }

    default void addImage(String name, byte[] bytes) {
        files().addImage(name, bytes);
    }

    default byte[] assetBytes(String name) {
        return files().assetBytes(name);
    }

    default Bitmap decodeImage(String name, byte[] image) {
        return files().decodeImage(name, image);
    }

    default void refuseSaving() {
        files().refuseSaving();
    }

    default Setup setup() {
        return files().setup();
    }

    default void setSetup(Setup setup) {
        files().setSetup(setup);
    }

    default void noteLoad() {
        files().noteLoad();
    }

    default List<Object> setUpResources(World world) {
        return files().setUpResources(world);
    }

    default Map<World, Schedule> schedules() {
        return ticking().schedules();
    }

    default boolean quits(TickInput input) {
        return ticking().quits(input);
    }

    default void tick(TickInput input) {
        ticking().tick(input);
    }

    default void rehearse(TickInput input) {
        ticking().rehearse(input);
    }

    default void noteEdit() {
        ticking().noteEdit();
    }

    default int edits() {
        return ticking().edits();
    }
}
