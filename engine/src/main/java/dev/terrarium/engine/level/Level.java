package dev.terrarium.engine.level;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.level.data.LevelData;
import java.util.List;
import java.util.Map;

/**
 * A level that has been read and checked, which can be spawned any number of times. Text maps are read here, and Tiled and
 * REXPaint files by {@code terrarium-levels}. Install it in a game to give the game its images.
 *
 * <pre>{@code
 * Level level = Level.ofText(game.file("cave.txt"));
 * level.spawn(game.world(), new Legend().glyph('@', HERO).wall('#', new Tile.Fill(Color.WHITE)));
 * }</pre>
 */
public final class Level implements Plugin {
    private final LevelData data;
    private final float cellWidth;
    private final float cellHeight;
    private final float origin;

    private Level(LevelData data, float cellWidth, float cellHeight, float origin) {
        this.data = data;
        this.cellWidth = cellWidth;
        this.cellHeight = cellHeight;
        this.origin = origin;
    }

    /**
     * A level from what a reader has found.
     *
     * @deprecated It is for Terrarium's own readers only.
     */
    @Deprecated
    @SuppressWarnings("exports") // They are the modules that the data package is exported to.
    public static Level of(LevelData data) {
        return new Level(data, data.tileWidth(), data.tileHeight(), data.ofGlyphs() ? -0.5f : 0);
    }

    /**
     * What a reader has found.
     *
     * @deprecated It is for Terrarium's own converter only.
     */
    @Deprecated
    @SuppressWarnings("exports") // It is not on the module path.
    public LevelData data() {
        return data;
    }

    /** Reads a text map in UTF-8. Throws {@link FileException}, with the line and the column, for a mistake in it. */
    public static Level ofText(GameFile file) {
        return ofText(file.name(), new String(file.bytes(), UTF_8));
    }

    /** A text map, with a name for messages. The glyph in column c of line r, counted from 0, is at the position (c, r). */
    public static Level ofText(String name, String text) {
        return of(TextMap.parse(name, text));
    }

    /** A level of glyphs for a screen of pixels: with cells of this size, and its top left corner at (0, 0). Any other level is unchanged. */
    public Level withTileSize(float width, float height) {
        if (!(width > 0 && height > 0)) {
            throw new IllegalArgumentException("A cell's sides are above 0, not " + width + " and " + height + ".");
        }
        return isOfGlyphs() ? new Level(data, width, height, 0) : this;
    }

    /** Whether it is a text map or a REXPaint picture. */
    public boolean isOfGlyphs() {
        return data.ofGlyphs();
    }

    /** The width of a cell. */
    public float tileWidth() {
        return cellWidth;
    }

    /** The height of a cell. */
    public float tileHeight() {
        return cellHeight;
    }

    /** The width of the whole. */
    public float width() {
        return data.area().width() * (cellWidth / data.tileWidth());
    }

    /** The height of the whole. */
    public float height() {
        return data.area().height() * (cellHeight / data.tileHeight());
    }

    /** The middle of the whole. */
    public Position centre() {
        return corner(data.area().left(), data.area().top()).plus(width() / 2, height() / 2);
    }

    Position corner(float left, float top) {
        return new Position(left + origin, top + origin);
    }

    /** The background that the file asks for, or {@link Color#NONE}. */
    public Color background() {
        return data.background();
    }

    /** The map's own properties, typed as those of a {@link LevelObject}. */
    public Map<String, Object> properties() {
        return data.properties();
    }

    @Override
    @SuppressWarnings("deprecation") // The ports are for Terrarium's own modules.
    public void install(Game game) {
        data.images().forEach(game.hosted().files()::addImage);
    }

    /**
     * Spawns the level's tiles and ground, and a prefab for whatever the legend maps, and returns the entities. Its layers are drawn
     * below layer 0. Throws {@link FileException}, and spawns nothing, for a glyph of a text map that the legend lacks.
     */
    public List<Entity> spawn(World world, Legend legend) {
        return new LevelSpawner(this, data, legend)
                .prefabs().stream().map(world::spawn).toList();
    }
}
