package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.Opacity;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.Tile;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.CellSize;
import dev.terrarium.engine.grid.FieldOfView;
import dev.terrarium.engine.level.Legend;
import dev.terrarium.engine.level.Level;
import dev.terrarium.engine.physics.SolidTiles;
import java.util.List;
import java.util.Optional;

/** The floor that the hero is on: its walls, and how much of it is known. */
@Resource
record Floor(int depth, IntGrid walls, IntGrid knowledge) implements FloorWith {
    static final int DEEPEST = 5;

    private static final int SIGHT = 7;
    private static final int UNKNOWN = 0;
    private static final int REMEMBERED = 1;
    private static final int IN_VIEW = 2;

    enum Kind {
        POTION,
        STAIRS,
        CROWN
    }

    @Component
    record Thing(Kind kind) {}

    @Component
    record Entrance() {}

    /** The map is painted by what the hero knows of it, so its own tiles are blank. */
    private static final Legend LEGEND = Monsters.addTo(new Legend()
            .wall('#', new Tile.Fill(Color.NONE))
            .floor('.', new Tile.Fill(Color.NONE))
            .glyph('@', Prefab.of(new Entrance()))
            .glyph('!', Prefab.of(new Thing(Kind.POTION), Sprite.of("!", Color.rgb(0xFF70C0))))
            .glyph('>', Prefab.of(new Thing(Kind.STAIRS), Sprite.of(">", Color.rgb(0x70D0FF))))
            .glyph('*', Prefab.of(new Thing(Kind.CROWN), Sprite.of("*", Color.rgb(0xFFD830)))));

    static void enter(World world, Entity hero, int depth, GameFile map) {
        Level level = Level.ofText(map);
        level.spawn(world, LEGEND);
        List<Entity> entrances = world.query(Entrance.class).entities();
        Optional<IntGrid> walls = world.query(SolidTiles.class)
                .first()
                .map(ground -> world.get(ground, SolidTiles.class).tiles());
        if (entrances.size() != 1 || walls.isEmpty()) {
            throw new FileException(
                    map.name(),
                    "a floor needs walls (#) and one hero (@). It has "
                            + (walls.isEmpty() ? "no walls." : entrances.size() + " heroes."));
        }
        CellSize ofText = new CellSize(1, 1);
        for (Entity placed : world.query(Sprite.class).without(Hero.class).entities()) {
            world.set(placed, ofText.cellAt(world.get(placed, Position.class)));
        }
        Cell start = ofText.cellAt(world.get(entrances.get(0), Position.class));
        world.query().without(Sprite.class).despawnAll();
        world.set(hero, start);

        IntGrid grid = walls.get();
        world.setResource(new Floor(depth, grid, IntGrid.of(grid.width(), grid.height(), (x, y) -> UNKNOWN)));
        look(world, start);
    }

    static void look(World world, Cell from) {
        Floor floor = world.resource(Floor.class);
        FieldOfView view = FieldOfView.from(from, SIGHT, floor::isWall);
        IntGrid known = IntGrid.of(
                floor.walls.width(),
                floor.walls.height(),
                (x, y) -> view.sees(new Cell(x, y)) ? IN_VIEW : Math.min(REMEMBERED, floor.knowledge.get(x, y)));
        world.setResource(floor.withKnowledge(known));
    }

    /** Fighters show only while they are in view. Things stay where they were seen. */
    static void hideUnseen(World world) {
        Floor floor = world.resource(Floor.class);
        for (Entity entity : world.query(Cell.class).entities()) {
            Cell cell = world.get(entity, Cell.class);
            boolean remembered = floor.isKnown(cell) && !world.has(entity, Fighter.class);
            world.set(entity, new Opacity(floor.isInView(cell) ? 1 : remembered ? 0.6f : 0));
        }
    }

    boolean isWall(Cell cell) {
        return !walls.contains(cell.x(), cell.y()) || walls.get(cell.x(), cell.y()) == SolidTiles.WALL;
    }

    boolean isKnown(Cell cell) {
        return knowledge.contains(cell.x(), cell.y()) && knowledge.get(cell.x(), cell.y()) != UNKNOWN;
    }

    boolean isInView(Cell cell) {
        return isKnown(cell) && knowledge.get(cell.x(), cell.y()) == IN_VIEW;
    }
}
