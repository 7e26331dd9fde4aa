package dev.terrarium.engine;

import dev.terrarium.ecs.World;
import dev.terrarium.engine.draw.Sheets;
import dev.terrarium.engine.render.Region;
import java.util.List;
import java.util.function.Consumer;

/** Loads the images that a world's entities name, whether or not they would be drawn. */
final class NamedImages {
    private final World world;
    private final Sheets sheets;

    NamedImages(World world, Sheets sheets) {
        this.world = world;
        this.sheets = sheets;
    }

    void load() {
        forEach(Picture.class, picture -> loadFrame(picture.sheet(), picture.frame()));
        forEach(TileMap.class, this::loadTiles);
        forEach(TileLayer.class, layer -> layer.palette().forEach(this::loadTile));
        world.query(Picture.class, Flipbook.class).includingDisabled().forEach(entity -> {
            Flipbook book = world.get(entity, Flipbook.class);
            loadFrame(world.get(entity, Picture.class).sheet(), book.firstFrame() + book.frames() - 1);
        });
    }

    private <T> void forEach(Class<T> component, Consumer<T> action) {
        world.query(component).includingDisabled().forEach(entity -> action.accept(world.get(entity, component)));
    }

    private List<Region> framesOf(SpriteSheet sheet) {
        return sheets.framesOf(new Sheets.Cut(
                sheet.image(), sheet.frameWidth(), sheet.frameHeight(), sheet.margin(), sheet.spacing()));
    }

    private Region loadFrame(SpriteSheet sheet, int frame) {
        return framesOf(sheet).get(frame);
    }

    private void loadTiles(TileMap map) {
        int last = 0;
        for (int y = 0; y < map.tiles().height(); y++) {
            for (int x = 0; x < map.tiles().width(); x++) {
                last = Math.max(last, map.tiles().get(x, y));
            }
        }
        loadFrame(map.sheet(), last);
    }

    private void loadTile(Tile tile) {
        if (tile instanceof Tile.Image image) {
            for (Tile.Part part : image.frames()) {
                sheets.regionOf(new Sheets.Part(part.image(), part.x(), part.y(), part.width(), part.height(), -1));
            }
        }
    }
}
