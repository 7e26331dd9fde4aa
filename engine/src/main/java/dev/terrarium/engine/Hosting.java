package dev.terrarium.engine;

import dev.terrarium.ecs.World;
import dev.terrarium.engine.port.AssetSource;
import dev.terrarium.engine.port.Audio;
import dev.terrarium.engine.port.Hosted;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.DrawList;
import java.util.List;
import java.util.Optional;

/** The side of a game that Terrarium's own loop and displays use. */
final class Hosting implements Hosted {
    private final World world;
    private final Scene scene;
    private final InputQueue input;
    private Optional<Audio> audio = Optional.empty();

    Hosting(World world, Scene scene, InputQueue input) {
        this.world = world;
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
        return world.findResource(Pointer.class).isPresent();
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
    public void setAssets(AssetSource assets) {
        scene.sheets.setAssets(assets);
    }

    @Override
    public byte[] assetBytes(String name) {
        return scene.sheets.assetsFor(name).bytes(name);
    }

    @Override
    public void setAudio(Audio newAudio) {
        audio = Optional.of(newAudio);
    }

    void play(List<Sound> sounds, List<Tone> tones) {
        audio.ifPresent(speaker -> {
            sounds.forEach(sound -> speaker.sound(sound.asset(), sound.volume()));
            tones.forEach(tone -> speaker.tone(tone.hertz(), tone.seconds(), tone.volume()));
        });
    }
}
