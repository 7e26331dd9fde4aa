package dev.terrarium.examples.brawl;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.CameraLimit;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Follow;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.level.Level;
import dev.terrarium.engine.physics.Gravity;
import dev.terrarium.engine.physics.Physics;

/** The game: a level, with so many more enemies dropped into it. */
public record Brawl(Level map, int moreEnemies) implements Plugin {
    public static final String STANDARD_LEVEL = "levels/brawl.txt";
    private static final float TILE_ON_SCREEN = 16;

    /** Whoever falls past this is lost. */
    @Resource
    record Depth(float bottom) {}

    private Level level() {
        return map.withTileSize(TILE_ON_SCREEN, TILE_ON_SCREEN);
    }

    @Override
    public void install(Game game) {
        game.install(map)
                .pixels(400, 240)
                .background(Color.rgb(0x1B2236))
                .quitOn(Key.of('q'), Key.of('Q'), Key.ESCAPE)
                .bind("left", Key.LEFT, Key.of('a'))
                .bind("right", Key.RIGHT, Key.of('d'))
                .bind("jump", Key.UP, Key.of('w'), Key.SPACE)
                .bind("restart", Key.of('r'))
                .add(MovesSystems.ALL)
                .add(Physics.GRAVITY, Physics.SPEED_LIMIT, Physics.MOVE_AND_SLIDE, Physics.MOVE)
                .add(Physics.DETECT, Physics.REBOUND)
                .add(CombatSystems.ALL)
                .add(SystemDef.of("Brawl.restart", this::start)
                        .when(world -> world.resource(Input.class).isPressed("restart")))
                .paint(Brawl::paintStatus);
        start(game.world());
    }

    private void start(World world) {
        Level level = level();
        Fighters fighters = new Fighters(level.tileHeight());
        world.query().despawnAll();
        world.setResource(fighters);
        world.setResource(new Gravity(0, 60 * fighters.tile()));
        world.setResource(new Depth(level.centre().y() + level.height()));
        level.spawn(world, fighters.legend());
        Position top = level.centre().plus(0, -level.height() / 2);
        Entity player = world.query(Fighters.Player.class).first().orElseGet(() -> world.spawn(fighters.player(), top));
        world.spawnBatch(
                moreEnemies,
                i -> fighters.enemy()
                        .with(top.plus(
                                world.random().nextFloat(-0.45f, 0.45f) * level.width(), -i * fighters.tile() / 4)));
        world.spawn(
                world.get(player, Position.class),
                new Camera(TILE_ON_SCREEN / fighters.tile()),
                new Follow(player, 0.12f),
                new CameraLimit(level.centre(), level.width(), level.height()));
    }

    private static void paintStatus(World world, Canvas canvas) {
        int health = world.query(Fighters.Player.class)
                .first()
                .map(player -> world.get(player, Fighters.Health.class).points())
                .orElse(0);
        int enemies = world.query(Fighters.Enemy.class).count();
        String news = health == 0
                ? "You lose. r restarts"
                : enemies == 0 ? "You win! r restarts" : "Arrows run and jump. Land on them";
        canvas.statusBar(
                " " + news + " | q quits", Color.BRIGHT_WHITE, "Enemies " + enemies + " ", Color.rgb(0xFF7043));
        canvas.text(1, 0, "█ ".repeat(health) + "░ ".repeat(Fighters.PLAYER_HEALTH - health), Color.rgb(0x5BC8FF));
    }
}
