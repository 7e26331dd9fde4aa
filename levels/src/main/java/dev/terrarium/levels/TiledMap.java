package dev.terrarium.levels;

import dev.terrarium.engine.Color;
import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.Tile;
import dev.terrarium.engine.level.data.LevelData;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Reads an orthogonal map, and flattens its groups into one list of layers. */
final class TiledMap {
    private static final int LARGEST_TILE = 1 << 15;

    private final Element map;
    private final Size tile;
    private final Images images = new Images();
    private final TileLayers tileLayers;
    private final TiledObjects objects;
    private final List<LevelData.Layer> layers = new ArrayList<>();
    private final DoubleSummaryStatistics tilesAcross = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics tilesDown = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics offsetsAcross = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics offsetsDown = new DoubleSummaryStatistics();

    TiledMap(GameFile file) {
        map = Element.parse(file, "map");
        if (!map.text("orientation").equals("orthogonal")) {
            throw map.fault("the map is " + map.text("orientation") + ", and only orthogonal maps are supported.");
        }
        tile = new Size(map.whole("tilewidth", 1, LARGEST_TILE), map.whole("tileheight", 1, LARGEST_TILE));
        Map<String, Tileset> external = new HashMap<>();
        Function<Element, Tilesets> tilesetReader = owner -> new Tilesets(owner, tile, images, external);
        Tilesets tilesets = tilesetReader.apply(map);
        tileLayers = new TileLayers(map, tilesets);
        objects = new TiledObjects(tilesets, tilesetReader);
    }

    LevelData read() {
        noteOffset(Position.ORIGIN);
        readLayers(map, LevelData.Style.PLAIN, Position.ORIGIN);
        return new LevelData(
                map.file.name(),
                area(),
                tile.width(),
                tile.height(),
                false,
                map.color("backgroundcolor"),
                TiledProperties.of(map, Map.of()),
                layers,
                images.contents);
    }

    /** The map's cells, or an infinite map's tiles, with room for the layers' offsets. */
    private LevelData.Area area() {
        boolean infinite = map.flag("infinite", false);
        boolean measured = infinite && tilesAcross.getCount() > 0;
        double left = (measured ? tilesAcross.getMin() : 0) + Math.floor(offsetsAcross.getMin());
        double top = (measured ? tilesDown.getMin() : 0) + Math.floor(offsetsDown.getMin());
        double right = measured
                ? tilesAcross.getMax()
                : (double) tile.width() * (infinite ? 1 : map.whole("width", 1, LevelData.MOST_CELLS));
        double bottom = measured
                ? tilesDown.getMax()
                : (double) tile.height() * (infinite ? 1 : map.whole("height", 1, LevelData.MOST_CELLS));
        return new LevelData.Area(
                (float) left, (float) top, (float) (right + Math.ceil(offsetsAcross.getMax()) - left), (float)
                        (bottom + Math.ceil(offsetsDown.getMax()) - top));
    }

    private void noteOffset(Position offset) {
        offsetsAcross.accept(offset.x());
        offsetsDown.accept(offset.y());
    }

    private void readLayers(Element group, LevelData.Style inherited, Position groupOffset) {
        for (Element layer : group.children) {
            if (List.of("layer", "objectgroup", "imagelayer", "group").contains(layer.tag)) {
                LevelData.Style style = styleOf(layer, inherited);
                Position offset = groupOffset.plus(layer.number("offsetx", 0), layer.number("offsety", 0));
                if (layer.tag.equals("group")) {
                    readLayers(layer, style, offset);
                } else {
                    noteOffset(offset);
                    layers.add(
                            layer.tag.equals("layer")
                                    ? readTiles(layer, style, offset)
                                    : new LevelData.Things(
                                            style,
                                            layer.tag.equals("objectgroup")
                                                    ? objects.read(layer, offset)
                                                    : readImage(layer, offset)));
                }
            }
        }
    }

    private static LevelData.Style styleOf(Element layer, LevelData.Style group) {
        Color tint = layer.color("tintcolor");
        String digits = layer.text("tintcolor", "").replace("#", "");
        float tintAlpha = digits.length() == 8 ? Integer.parseInt(digits.substring(0, 2), 16) / 255f : 1;
        return new LevelData.Style(
                layer.text("name", ""),
                group.visible() && layer.flag("visible", true),
                group.opacity() * layer.number("opacity", 1) * tintAlpha,
                multiplied(group.tint(), tint),
                TiledProperties.of(layer, group.properties()));
    }

    private static Color multiplied(Color one, Color other) {
        if (!one.isRgb() || !other.isRgb()) {
            return one.isRgb() ? one : other;
        }
        return Color.rgb(IntStream.of(0, 8, 16)
                .map(shift -> ((one.toRgb() >> shift & 0xFF) * (other.toRgb() >> shift & 0xFF) / 255) << shift)
                .sum());
    }

    private LevelData.Grid readTiles(Element layer, LevelData.Style style, Position offset) {
        LevelData.Grid grid = tileLayers.read(layer, style, tile);
        if (grid.cells().width() > 0) {
            DoubleStream.of(grid.left(), grid.left() + (double) grid.cells().width() * tile.width())
                    .forEach(tilesAcross);
            DoubleStream.of(grid.top(), grid.top() + (double) grid.cells().height() * tile.height())
                    .forEach(tilesDown);
        }
        return new LevelData.Grid(
                style,
                grid.left() + offset.x(),
                grid.top() + offset.y(),
                grid.cells(),
                grid.palette(),
                grid.leftwards(),
                grid.upwards());
    }

    private List<LevelData.Thing> readImage(Element layer, Position offset) {
        return images.of(layer).stream()
                .map(image -> {
                    Tile look =
                            new Tile.Image(List.of(image), image.width(), image.height(), 0, 0, false, false, false);
                    return new LevelData.Thing(
                            0,
                            layer.text("name", ""),
                            new LevelData.Kind(
                                    Optional.of(look), "", layer.type(), TiledProperties.of(layer, Map.of()), ""),
                            offset.plus(image.width() / 2f, image.height() / 2f),
                            image.width(),
                            image.height(),
                            0,
                            "image",
                            List.of(),
                            true);
                })
                .toList();
    }
}
