package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.CameraLimit;
import dev.terrarium.engine.CameraTarget;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.CellSize;
import dev.terrarium.engine.turns.HealthBar;

/** The map, and the camera on it. A cell of the map is two columns: a glyph, and the way that it faces. */
final class Screen {
    private Screen() {}

    static void install(Game game) {
        game.paint(Screen::paintFloor).paint(HealthBar.PAINTER);
        game.local().add(ScreenSystems.LIMIT_CAMERA.in(Stage.POST_UPDATE));
        game.local().world().spawn(new Camera(1), CameraTarget.of(Hero.class));
    }

    /** The limit is longer than the map by the rows that the panel covers. */
    @PerWorld
    static void limitCamera(World world, Local local) {
        IntGrid map = local.simulation().resource(Floor.class).walls();
        int rows = map.height() + Panel.ROWS;
        world.query(Camera.class).setAll(new CameraLimit(new Position(map.width(), rows >> 1), 2 * map.width(), rows));
    }

    private static void paintFloor(World world, Canvas canvas) {
        Floor floor = world.resource(Floor.class);
        CellSize size = CellSize.of(world);
        Cell hero = world.get(world.query(Hero.class).single(), Cell.class);
        for (int dy = -canvas.rows(); dy <= canvas.rows(); dy++) {
            for (int dx = -canvas.columns() / 2; dx <= canvas.columns() / 2; dx++) {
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
}
