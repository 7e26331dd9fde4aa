package dev.terrarium.engine.level;

import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Opacity;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Tile;
import dev.terrarium.engine.TileLayer;
import dev.terrarium.engine.level.data.LevelData;
import dev.terrarium.engine.physics.Collider;
import dev.terrarium.engine.physics.OneWay;
import dev.terrarium.engine.physics.Solid;
import dev.terrarium.engine.physics.SolidTiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Works out every entity of a level under a legend, before any is spawned. */
final class LevelSpawner {
    private final Level level;
    private final LevelData data;
    private final Legend legend;
    private final List<Prefab> prefabs = new ArrayList<>();

    LevelSpawner(Level level, LevelData data, Legend legend) {
        this.level = level;
        this.data = data;
        this.legend = legend;
    }

    List<Prefab> prefabs() {
        // Each picture has a drawing layer to itself, since the order within one follows ids, which are reused.
        int depth = -data.layers().stream()
                        .mapToInt(layer -> layer instanceof LevelData.Things things
                                ? things.things().size()
                                : 1)
                        .sum()
                - 1000;
        for (LevelData.Layer layer : data.layers()) {
            if (layer instanceof LevelData.Grid grid) {
                addGrid(grid, depth++);
            } else if (layer instanceof LevelData.Things things) {
                for (LevelData.Thing thing : things.things()) {
                    addThing(thing, things.style(), depth++);
                }
            }
        }
        return prefabs;
    }

    private List<Legend.Rule> rulesFor(LevelData.Kind kind) {
        return legend.rules.stream().filter(rule -> rule.fits().test(kind)).toList();
    }

    private void addGrid(LevelData.Grid grid, int depth) {
        List<List<Legend.Rule>> rules =
                grid.palette().stream().map(this::rulesFor).toList();
        List<Tile> looks = new ArrayList<>();
        int[] solidities = new int[rules.size()];
        boolean[] drawn = new boolean[rules.size()];
        for (int i = 0; i < rules.size(); i++) {
            LevelData.Kind kind = grid.palette().get(i);
            Optional<Legend.Terrain> terrain = Optional.ofNullable(legend.terrain.get(kind.glyph()));
            if (!kind.place().isEmpty()
                    && terrain.isEmpty()
                    && rules.get(i).isEmpty()
                    && !(legend.rules.isEmpty() && legend.terrain.isEmpty())) {
                throw new FileException(
                        kind.place(), "the game's legend has no \"" + kind.glyph() + "\". Letter case counts.");
            }
            looks.add(terrain.map(Legend.Terrain::look).or(kind::look).orElse(new Tile.Fill(Color.NONE)));
            solidities[i] = terrain.map(Legend.Terrain::solidity)
                    .orElse(solidity(kind.properties(), grid.style().properties()));
            drawn[i] = terrain.isPresent() || rules.get(i).isEmpty();
        }
        Position first = level.corner(grid.left(), grid.top()).plus(level.tileWidth() / 2, level.tileHeight() / 2);
        if (grid.style().visible()) {
            IntGrid shown = map(grid.cells(), cell -> cell >= 0 && drawn[cell] ? cell : -1);
            prefabs.add(styled(
                    new TileLayer(
                            shown,
                            looks,
                            level.tileWidth(),
                            level.tileHeight(),
                            grid.style().tint(),
                            grid.leftwards(),
                            grid.upwards(),
                            depth),
                    first,
                    grid.style()));
        }
        if (Arrays.stream(solidities).anyMatch(solidity -> solidity != SolidTiles.OPEN)) {
            prefabs.add(Prefab.of(
                    first,
                    SolidTiles.of(
                            map(grid.cells(), cell -> cell < 0 ? SolidTiles.OPEN : solidities[cell]),
                            level.tileWidth(),
                            level.tileHeight())));
        }
        addCells(grid, rules, first);
    }

    private static IntGrid map(IntGrid cells, IntUnaryOperator change) {
        return IntGrid.of(cells.width(), cells.height(), (x, y) -> change.applyAsInt(cells.get(x, y)));
    }

    private static int solidity(Map<String, Object> own, Map<String, Object> layer) {
        if (Legend.isSet(own, "oneWay") || Legend.isSet(layer, "oneWay")) {
            return SolidTiles.PLATFORM;
        }
        return Legend.isSet(own, "solid") || Legend.isSet(layer, "solid") ? SolidTiles.WALL : SolidTiles.OPEN;
    }

    private static Prefab styled(TileLayer tiles, Position first, LevelData.Style style) {
        return style.opacity() < 1 ? Prefab.of(first, tiles, new Opacity(style.opacity())) : Prefab.of(first, tiles);
    }

    private void addCells(LevelData.Grid grid, List<List<Legend.Rule>> rules, Position first) {
        for (int row = 0; row < grid.cells().height(); row++) {
            for (int column = 0; column < grid.cells().width(); column++) {
                int cell = grid.cells().get(column, row);
                if (cell >= 0 && !rules.get(cell).isEmpty()) {
                    Position centre = first.plus(column * level.tileWidth(), row * level.tileHeight());
                    prefabs.add(merged(
                            Prefab.of(),
                            rules.get(cell),
                            new LevelData.Thing(
                                    0,
                                    "",
                                    grid.palette().get(cell),
                                    centre,
                                    level.tileWidth(),
                                    level.tileHeight(),
                                    0,
                                    "tile",
                                    List.of(),
                                    true)));
                }
            }
        }
    }

    private void addThing(LevelData.Thing thing, LevelData.Style style, int depth) {
        Optional<Prefab> picture = thing.kind()
                .look()
                .filter(look -> style.visible() && thing.visible())
                .map(look -> styled(
                        new TileLayer(
                                IntGrid.of(1, 1, (x, y) -> 0),
                                List.of(look),
                                thing.width(),
                                thing.height(),
                                style.tint(),
                                false,
                                false,
                                depth),
                        thing.centre(),
                        style));
        List<Legend.Rule> rules = rulesFor(thing.kind());
        if (rules.isEmpty() && legend.others.isPresent()) {
            rules = List.of(new Legend.Rule(kind -> true, legend.others.get()));
        }
        int solidity = solidity(thing.kind().properties(), style.properties());
        if (solidity != SolidTiles.OPEN) {
            rules = Stream.concat(
                            Stream.of(new Legend.Rule(kind -> true, object -> wall(object, solidity))), rules.stream())
                    .toList();
        }
        if (picture.isPresent() || !rules.isEmpty()) {
            prefabs.add(merged(picture.orElse(Prefab.of()), rules, thing));
        }
    }

    private static Prefab wall(LevelObject object, int solidity) {
        boolean round = object.shape().equals("ellipse") && object.width() == object.height();
        if (!round && (object.rotation() != 0 || !List.of("rectangle", "tile").contains(object.shape()))) {
            throw new IllegalArgumentException(
                    "Only a circle, or a rectangle or a tile that is not rotated, can be solid.");
        }
        Prefab wall = Prefab.of(
                new Solid(),
                round ? Collider.circle(object.width() / 2) : Collider.box(object.width(), object.height()));
        return solidity == SolidTiles.PLATFORM ? wall.with(new OneWay()) : wall;
    }

    private Prefab merged(Prefab base, List<Legend.Rule> rules, LevelData.Thing thing) {
        Prefab prefab = base;
        for (Legend.Rule rule : rules) {
            try {
                prefab = prefab.with(rule.prefab().apply(new LevelObject(data.name(), thing)));
            } catch (IllegalArgumentException refusal) {
                FileException located = new FileException(
                        data.name(),
                        "the game cannot use the " + thing.shape()
                                + (thing.id() == 0 ? " at " + thing.centre() : " with the id " + thing.id()) + ". "
                                + refusal.getMessage());
                located.initCause(refusal);
                throw located;
            }
        }
        return prefab.with(thing.centre());
    }
}
