package dev.terrarium.levels;

import dev.terrarium.engine.Position;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.Tile;
import dev.terrarium.engine.level.data.LevelData;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The tilesets of a map or a template, by global tile id. */
final class Tilesets {
    private static final int FLIP_X = 1 << 31;
    private static final int FLIP_Y = 1 << 30;
    private static final int TRANSPOSE = 1 << 29;
    /** The fourth flag turns hexagonal tiles, and may be left over in any map. */
    private static final int ID = (1 << 28) - 1;

    private final NavigableMap<Integer, Tileset> byFirstId = new TreeMap<>();
    private final Size grid;

    /** {@code external} holds those that have been read from files of their own, by name. */
    Tilesets(Element owner, Size grid, Images images, Map<String, Tileset> external) {
        this.grid = grid;
        for (Element entry : owner.all("tileset")) {
            byFirstId.put(
                    entry.whole("firstgid", 1, ID),
                    entry.has("source")
                            ? entry.follow(
                                    entry.text("source"),
                                    "tileset",
                                    file -> external.computeIfAbsent(
                                            file.name(), name -> new Tileset(Element.parse(file, "tileset"), images)))
                            : new Tileset(entry, images));
        }
    }

    static boolean isEmpty(int gid) {
        return (gid & ID) == 0;
    }

    private Map.Entry<Integer, Tileset> find(int gid, Element user) {
        Map.Entry<Integer, Tileset> found = byFirstId.floorEntry(gid & ID);
        if (found == null) {
            throw user.fault("no tileset has the tile " + (gid & ID) + ".");
        }
        return found;
    }

    Position anchor(int gid, Element user) {
        return find(gid, user).getValue().anchor();
    }

    LevelData.Kind kind(int gid, Element user) {
        Map.Entry<Integer, Tileset> found = find(gid, user);
        LevelData.Kind plain = found.getValue().kind((gid & ID) - found.getKey(), user, grid);
        Tile.Image image = (Tile.Image) plain.look().orElseThrow();
        Tile flipped = new Tile.Image(
                image.frames(),
                image.width(),
                image.height(),
                image.offsetX(),
                image.offsetY(),
                (gid & FLIP_X) != 0,
                (gid & FLIP_Y) != 0,
                (gid & TRANSPOSE) != 0);
        return new LevelData.Kind(Optional.of(flipped), "", plain.type(), plain.properties(), "");
    }
}
