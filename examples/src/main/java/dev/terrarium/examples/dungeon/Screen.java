package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.CameraLimit;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Follow;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.CellSize;
import java.util.List;

/** The map, with the log and a status bar under it. A cell of the map is two columns: a glyph, and the way that it faces. */
final class Screen {
    private static final int COLUMNS = 80;
    private static final int MAP_ROWS = 19;
    private static final int ROWS_BELOW = Log.SHOWN + 1;
    private static final Color PANEL = Color.rgb(0x171922);

    private Screen() {}

    /** The camera's limit is longer than the map by the rows that the log covers. */
    static void follow(World world, Entity hero, IntGrid map) {
        Position middle = new Position(map.width(), (map.height() + ROWS_BELOW) >> 1);
        world.spawn(
                middle,
                new Camera(1),
                new Follow(hero, 1),
                new CameraLimit(middle, 2 * map.width(), map.height() + ROWS_BELOW));
    }

    static void paintFloor(World world, Canvas canvas) {
        Floor floor = world.resource(Floor.class);
        CellSize size = CellSize.of(world);
        Cell hero = world.get(world.query(Hero.class).single(), Cell.class);
        for (int dy = -canvas.rows(); dy <= canvas.rows(); dy++) {
            for (int dx = -COLUMNS / 2; dx <= COLUMNS / 2; dx++) {
                Cell cell = new Cell(hero.x() + dx, hero.y() + dy);
                if (floor.isKnown(cell)) {
                    canvas.draw(size.positionOf(cell), tile(floor.isWall(cell), floor.isInView(cell)));
                }
            }
        }
        world.query(Step.Facing.class, Cell.class).forEach(Step.Facing.class, (entity, facing) -> {
            if (floor.isInView(world.get(entity, Cell.class))) {
                Sprite look = world.get(entity, Sprite.class);
                canvas.draw(
                        canvas.positionOf(entity).plus(1, 0),
                        look.withGlyph(facing.direction().arrow()).withLayer(0));
            }
        });
    }

    private static Sprite tile(boolean wall, boolean lit) {
        return wall
                ? new Sprite("##", Color.rgb(lit ? 0x8A7C62 : 0x3C4156), Color.rgb(lit ? 0x6A5E48 : 0x2C3042), -2)
                : new Sprite("· ", Color.rgb(lit ? 0x8A7C62 : 0x3C4156), Color.rgb(lit ? 0x221E16 : 0x101118), -2);
    }

    static void paintStatus(World world, Canvas canvas, boolean canSave) {
        canvas.fill(0, MAP_ROWS, COLUMNS, ROWS_BELOW, PANEL);
        List<String> lines = world.resource(Log.class).lines();
        for (int i = 0; i < lines.size(); i++) {
            canvas.text(1, MAP_ROWS + i, lines.get(i), i == lines.size() - 1 ? Color.BRIGHT_WHITE : Color.BRIGHT_BLACK);
        }
        Entity hero = world.query(Hero.class).single();
        Fighter fighter = world.get(hero, Fighter.class);
        canvas.statusBar(
                " Health " + Math.max(0, fighter.health()) + "/" + fighter.mostHealth() + "  Potions "
                        + world.get(hero, Hero.class).potions() + "  Floor "
                        + world.resource(Floor.class).depth(),
                3 * fighter.health() < fighter.mostHealth() ? Color.BRIGHT_RED : Color.BRIGHT_GREEN,
                "arrows+yubn move  . waits  "
                        + (!canSave ? "q quits " : Dungeon.isUnderWay(world) ? "q save+quit " : "c resumes a save "),
                Color.CYAN);

        Dungeon.Fate fate = world.resource(Dungeon.Fate.class);
        if (fate != Dungeon.Fate.ALIVE) {
            String news = (fate == Dungeon.Fate.DEAD ? "  YOU DIED." : "  YOU WIN: the crown is yours.")
                    + " r starts again  ";
            canvas.text(
                    (COLUMNS - news.length()) / 2,
                    MAP_ROWS - 1,
                    news,
                    Color.BLACK,
                    fate == Dungeon.Fate.DEAD ? Color.BRIGHT_RED : Color.BRIGHT_YELLOW);
        }
    }
}
