package dev.terrarium.engine;

import dev.terrarium.ecs.World;
import dev.terrarium.engine.draw.Sheets;
import java.util.function.Consumer;

/** Loads the images and fonts that a world's entities name, whether or not they would be drawn. */
final class NamedImages {
    private final World world;
    private final Sheets sheets;
    private final Reels reels;

    NamedImages(World world, Sheets sheets, Reels reels) {
        this.reels = reels;
        this.world = world;
        this.sheets = sheets;
    }

    void load() {
        reels.loadAll();
        forEach(Picture.class, picture -> loadFrame(picture.sheet(), picture.frame()));
        forEach(
                NineSlice.class,
                panel -> loadFrame(panel.picture().sheet(), panel.picture().frame()));
        forEach(
                Emitter.class,
                emitter -> emitter.picture.ifPresent(picture -> loadFrame(picture.sheet(), picture.frame())));
        forEach(Animated.class, animated -> reels.of(animated.clips(), animated.clip()));
        forEach(Text.class, text -> sheets.assetsFor(text.font()).fonts().baselineOf(text.font()));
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

    private void loadFrame(SpriteSheet sheet, int frame) {
        Drawables.framesOf(sheets, sheet).regionOf(frame);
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
                TilePainter.regionOf(sheets, part, false);
            }
        }
    }
}
