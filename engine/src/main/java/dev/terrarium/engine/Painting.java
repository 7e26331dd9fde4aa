package dev.terrarium.engine;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.draw.Pen;
import dev.terrarium.engine.draw.Scene;
import dev.terrarium.engine.draw.Sketch;
import dev.terrarium.engine.draw.View;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a game's scene shows: the entities of the simulation and of the local side, through a camera of either, and the painters. */
final class Painting implements Scene.Content {
    /** Above the index of any entity, so that the local side's come on top within a layer. */
    private static final long FIRST_LOCAL_ORDER = 1 << 30;

    private record Side(World world, EntityPainter entities, Supplier<Optional<Entity>> camera) {}

    final Scene scene = new Scene(this);

    private final Side main;
    private Optional<Side> local = Optional.empty();

    Painting(World world) {
        main = new Side(world, new EntityPainter(world, 0), world.query(Position.class, Camera.class)::first);
    }

    void show(World localWorld, Cameras cameras) {
        local = Optional.of(new Side(localWorld, new EntityPainter(localWorld, FIRST_LOCAL_ORDER), cameras::shown));
    }

    void addPainter(Class<?> front, World world, Painter painter) {
        scene.addPainter(front, adapted(world, painter));
    }

    void addOverlay(String name, Painter painter) {
        scene.overlays.merge(name, adapted(main.world(), painter), Consumer::andThen);
    }

    private Consumer<Sketch> adapted(World world, Painter painter) {
        requireNonNull(painter);
        return sketch -> painter.paint(world, new Canvas(scene, main.entities(), sketch));
    }

    @Override
    public View view(float blend) {
        return local.flatMap(side -> viewOf(side, blend)).orElseGet(() -> simulationsView(blend));
    }

    /** What the simulation's own pointer looks through. It must not depend on the local side. */
    View simulationsView(float blend) {
        return viewOf(main, blend).orElseGet(() -> View.direct(scene.surface));
    }

    private Optional<View> viewOf(Side side, float blend) {
        return side.camera().get().map(camera -> {
            Pen scratch = scene.penThrough(View.through(scene.surface, 0, 0, Cameras.zoomOf(side.world(), camera)));
            return Cameras.viewThrough(
                    side.world(), camera, side.entities().shownAt(camera, blend, scratch), scene.surface);
        });
    }

    @Override
    public void paint(View view, float blend) {
        main.entities().paint(scene.penThrough(view), blend);
        local.ifPresent(side -> side.entities().paint(scene.penThrough(view), blend));
    }

    @Override
    public void rememberPositions() {
        main.entities().rememberPositions();
        local.ifPresent(side -> side.entities().rememberPositions());
    }
}
