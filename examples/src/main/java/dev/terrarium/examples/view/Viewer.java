package dev.terrarium.examples.view;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Mut;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Actions;
import dev.terrarium.engine.AxisAction;
import dev.terrarium.engine.Box;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.CameraTarget;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Circle;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Gamepad;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Line;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Maths;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.WorldView;
import dev.terrarium.engine.level.Legend;
import dev.terrarium.engine.level.Level;
import dev.terrarium.engine.level.LevelObject;
import dev.terrarium.save.Saves;
import java.util.List;
import java.util.stream.IntStream;

/** The screen is the whole level, so the first frame is a picture of it. The help appears after that. */
public record Viewer(Level level) implements Plugin {
    /** Version 0.1.0 kept the zoom in a camera of the simulation. */
    public static final Saves SAVES = new Saves()
            .withMigration(
                    1,
                    old -> old.entities().values().stream()
                            .filter(entity -> entity.containsKey("terrarium.Camera"))
                            .forEach(entity -> entity.put("view.Focus", entity.remove("terrarium.Camera"))));

    private static final AxisAction ACROSS = AxisAction.horizontal("across");
    private static final AxisAction DOWN = AxisAction.vertical("down");
    private static final ButtonAction ZOOM_IN = ButtonAction.of("in", Key.of('+'), Key.of('='), Gamepad.SOUTH);
    private static final ButtonAction ZOOM_OUT = ButtonAction.of("out", Key.of('-'), Gamepad.EAST);
    private static final Color OUTLINE = Color.rgb(0xA0A0A4);

    /** Marks what stands for one of the level's objects. */
    @Component
    public record Placed() {}

    /** What is being looked at. It is in the simulation, so that saves and replays have it. */
    @Component(name = "view.Focus")
    public record Focus(float zoom) {}

    @Override
    public void install(Game game) {
        float most = level.isOfGlyphs() ? 2000 : 8192;
        float zoom = level.isOfGlyphs() ? 1 : Math.min(1, most / Math.max(level.width(), level.height()));
        int width = (int) Maths.clamp(level.width() * zoom, 1, most);
        int height = (int) Maths.clamp(level.height() * zoom, 1, most);
        (level.isOfGlyphs() ? game.cells(width, height) : game.pixels(width, height))
                .install(level)
                .ticksPerSecond(30)
                .background(Color.NONE)
                .quitOn(Key.of('q'), Key.of('Q'), Key.ESCAPE)
                .actions(ACROSS, DOWN, ZOOM_IN, ZOOM_OUT)
                .add(ViewerSystems.pan(this))
                .paint(this::paintHelp);
        level.spawn(game.world(), new Legend().otherObjects(Viewer::outline));
        game.world()
                .spawn(level.isOfGlyphs() ? new Position(width >> 1, height >> 1) : level.centre(), new Focus(zoom));
        game.local().add(ViewerSystems.ZOOM.in(Stage.POST_UPDATE));
        game.local().world().spawn(new Camera(zoom), CameraTarget.of(Focus.class));
    }

    private static Prefab outline(LevelObject object) {
        Prefab placed = Prefab.of(new Placed());
        List<Position> corners = object.outline();
        int sides = object.shape().equals("polygon") ? corners.size() : corners.size() - 1;
        return switch (object.shape()) {
            case "tile" -> placed;
            case "image" -> Prefab.of();
            case "polygon", "polyline" ->
                placed.withChildren(IntStream.range(0, sides)
                        .mapToObj(i -> side(corners.get(i), corners.get((i + 1) % corners.size())))
                        .toArray(Prefab[]::new));
            case "ellipse", "point" ->
                placed.with(Circle.outlined(Math.max(3, (object.width() + object.height()) / 4), OUTLINE, 1));
            default -> placed.with(Box.outlined(object.width(), object.height(), OUTLINE, 1));
        };
    }

    private static Prefab side(Position from, Position to) {
        return Prefab.of(new Placed(), from, Line.of(to.x() - from.x(), to.y() - from.y(), OUTLINE));
    }

    @PerEntity
    Position pan(Position p, Mut<Focus> focus, Players players) {
        Actions player = players.first();
        if (!level.isOfGlyphs()) {
            float factor = player.isPressed(ZOOM_IN) ? 2 : player.isPressed(ZOOM_OUT) ? 0.5f : 1;
            focus.set(new Focus(Maths.clamp(focus.get().zoom() * factor, 1f / 1024, 1024)));
        }
        float step = level.isOfGlyphs()
                ? 1
                : Math.max(level.width(), level.height()) / 50 / focus.get().zoom();
        return p.plus(step * player.axis(ACROSS), step * player.axis(DOWN));
    }

    @PerEntity
    static void zoom(Mut<Camera> camera, Local local) {
        WorldView shown = local.simulation();
        camera.set(new Camera(
                shown.get(shown.first(Focus.class).orElseThrow(), Focus.class).zoom()));
    }

    /** It goes again after three seconds, since it covers part of the level. */
    private void paintHelp(World world, Canvas canvas) {
        if (world.time().tick() > 1 && world.time().seconds() < 3) {
            canvas.text(
                    0,
                    0,
                    " Arrows pan" + (level.isOfGlyphs() ? "" : ", + and - zoom") + ", Esc quits ",
                    Color.BRIGHT_WHITE,
                    Color.BLACK);
        }
    }
}
