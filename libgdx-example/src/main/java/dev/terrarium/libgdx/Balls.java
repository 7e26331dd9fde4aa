package dev.terrarium.libgdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.Transient;
import dev.terrarium.ecs.World;

/** Bouncing balls. libGDX owns the window, the loop and the drawing, and Terrarium owns the entities. */
public final class Balls extends ApplicationAdapter {
    private static final float STEP = 1f / 60;

    @Component
    record Flight(float x, float y, float dx, float dy) {}

    /** A texture cannot be saved or hashed, so it is held by reference. */
    @Component
    @Transient
    record Look(Texture texture) {}

    @Resource
    @Transient
    record Batch(SpriteBatch sprites) {}

    private final World world = new World();
    private final Schedule simulation = new Schedule().add(BallsSystems.FLY);
    private final Schedule drawing = new Schedule().add(BallsSystems.DRAW);
    private float unspent;

    @PerEntity
    static Flight fly(Flight f, Time time) {
        float dx = f.x() < 0 ? Math.abs(f.dx()) : f.x() > 624 ? -Math.abs(f.dx()) : f.dx();
        float dy = f.y() < 0 ? Math.abs(f.dy()) : f.dy() - 300 * time.dt();
        return new Flight(f.x() + dx * time.dt(), f.y() + dy * time.dt(), dx, dy);
    }

    @PerEntity
    static void draw(Flight flight, Look look, Batch batch) {
        batch.sprites().draw(look.texture(), flight.x(), flight.y());
    }

    @Override
    public void create() {
        Pixmap disc = new Pixmap(16, 16, Pixmap.Format.RGBA8888);
        disc.setColor(Color.ORANGE);
        disc.fillCircle(8, 8, 7);
        Look look = new Look(new Texture(disc));
        disc.dispose();

        Rng random = world.random();
        world.setResource(new Batch(new SpriteBatch()));
        for (int i = 0; i < 200; i++) {
            world.spawn(
                    look,
                    new Flight(random.nextFloat(0, 624), random.nextFloat(100, 460), random.nextFloat(-90, 90), 0));
        }
    }

    @Override
    public void render() {
        // A fixed step keeps the simulation the same at any frame rate.
        for (unspent += Math.min(0.25f, Gdx.graphics.getDeltaTime()); unspent >= STEP; unspent -= STEP) {
            simulation.run(world, STEP);
        }
        ScreenUtils.clear(Color.NAVY);
        SpriteBatch sprites = world.resource(Batch.class).sprites();
        sprites.begin();
        drawing.runBetweenTicks(world);
        sprites.end();
    }

    @Override
    public void dispose() {
        world.get(world.query(Look.class).first().orElseThrow(), Look.class)
                .texture()
                .dispose();
        world.resource(Batch.class).sprites().dispose();
    }

    public static void main(String[] args) {
        new Lwjgl3Application(new Balls());
    }
}
