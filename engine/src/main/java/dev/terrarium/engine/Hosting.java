package dev.terrarium.engine;

import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.port.AssetSource;
import dev.terrarium.engine.port.Audio;
import dev.terrarium.engine.port.FileRequest;
import dev.terrarium.engine.port.Hosted;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.port.Setup;
import dev.terrarium.engine.port.TickInput;
import dev.terrarium.engine.render.Bitmap;
import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.DrawList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The side of a game that Terrarium's own loop and displays use. */
final class Hosting implements Hosted {
    private final Simulation simulation;
    private final Scene scene;
    private final InputQueue input;
    private Optional<Audio> audio = Optional.empty();
    private Setup setup = Setup.of(0);
    private boolean inspecting;
    boolean allowsInspector = true;
    boolean canSave = true;

    Hosting(Simulation simulation, Scene scene, InputQueue input) {
        this.simulation = simulation;
        this.scene = scene;
        this.input = input;
    }

    @Override
    public boolean isOfCells() {
        return scene.surface.ofCells();
    }

    @Override
    public int pixelWidth() {
        return scene.surface.pixels().width();
    }

    @Override
    public int pixelHeight() {
        return scene.surface.pixels().height();
    }

    @Override
    public boolean usesPointer() {
        return simulation.main.findResource(Pointer.class).isPresent();
    }

    @Override
    public boolean wantsMouse() {
        return inspecting || usesPointer();
    }

    @Override
    public Optional<TickInput.Point> pointerInWorld() {
        return input.pointer().map(scene.view(1)::toWorld).map(at -> new TickInput.Point(at.x(), at.y()));
    }

    @Override
    public boolean allowsInspector() {
        return allowsInspector;
    }

    @Override
    public void intercept(Predicate<TickInput.Press> taker) {
        input.taker = taker;
    }

    @Override
    public List<String> overlays() {
        return List.copyOf(scene.overlays.keySet());
    }

    @Override
    public void showInspector(boolean open, List<String> overlays) {
        inspecting = open;
        scene.shownOverlays = overlays;
    }

    @Override
    public void pointAt(float across, float down) {
        Surface surface = scene.surface;
        input.move(new Position(
                across * surface.size().width() - surface.inset(),
                down * surface.size().height() - surface.inset()));
    }

    @Override
    public void rememberPositions() {
        scene.trail.remember();
    }

    @Override
    public DrawList draw(Moment moment) {
        return scene.draw(moment);
    }

    @Override
    public CellGrid drawCells(Moment moment, int columns, int rows) {
        return scene.drawCells(moment, new Size(columns, rows));
    }

    @Override
    public void watchPainters(BiConsumer<String, Runnable> watch) {
        scene.watch = watch;
    }

    @Override
    public void rehearseFrame(Moment moment) {
        scene.rehearse(moment);
    }

    @Override
    public void setAssets(AssetSource assets) {
        scene.sheets.setAssets(assets);
    }

    @Override
    public byte[] assetBytes(String name) {
        return scene.sheets.assetsFor(name).bytes(name);
    }

    @Override
    public Bitmap decodeImage(String name, byte[] image) {
        return scene.sheets.assetsFor(name).decode(name, image);
    }

    @Override
    public void refuseSaving() {
        canSave = false;
    }

    @Override
    public void setAudio(Audio newAudio) {
        audio = Optional.of(newAudio);
    }

    @Override
    public Map<World, Schedule> schedules() {
        return simulation.schedules();
    }

    @Override
    public void forEverySchedule(BiConsumer<World, Schedule> action) {
        simulation.forEverySchedule(action);
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public void setSetup(Setup newSetup) {
        setup = newSetup;
    }

    @Override
    public TickInput takeInput() {
        return input.take(usesPointer());
    }

    @Override
    public boolean quits(TickInput tickInput) {
        return simulation.quits(tickInput);
    }

    @Override
    public void tick(TickInput tickInput) {
        simulation.run(tickInput, scene.view(1));
        simulation.over |= simulation.quits(tickInput);
        simulation.signal(audio);
    }

    @Override
    public void rehearse(TickInput tickInput) {
        simulation.worlds().forEach(world -> world.port().muteReaders(true));
        try {
            simulation.run(tickInput, scene.view(1));
        } finally {
            simulation.worlds().forEach(world -> world.port().muteReaders(false));
        }
    }

    @Override
    public void noteLoad() {
        simulation.over = false;
        noteEdit();
    }

    @Override
    public void noteEdit() {
        simulation.edits++;
    }

    @Override
    public int edits() {
        return simulation.edits;
    }

    @Override
    public List<FileRequest> fileRequests() {
        return simulation.fileRequests;
    }

    @Override
    public List<Object> setUpResources(World world) {
        return simulation.setUpResources(world);
    }

    @Override
    public void addImage(String name, byte[] bytes) {
        scene.sheets.addImage(name, bytes);
    }

    @Override
    public boolean hasClearGround() {
        return scene.clearGround;
    }
}
