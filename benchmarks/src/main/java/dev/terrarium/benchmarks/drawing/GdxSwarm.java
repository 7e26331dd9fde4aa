package dev.terrarium.benchmarks.drawing;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.GdxNativesLoader;

/** A swarm in Artemis, drawn by libGDX's largest {@code SpriteBatch}. It moves and draws each sprite in one loop, and sorts nothing. */
public final class GdxSwarm extends BaseEntitySystem {
    public static final class Place extends Component {
        float x;
        float y;
        float degrees;
    }

    public static final class Motion extends Component {
        float dx;
        float dy;
        float spin;
    }

    public static final class Look extends Component {
        int frame;
    }

    private static final int LARGEST_BATCH = 8191;

    private final Swarm swarm;
    private final SpriteBatch batch = new SpriteBatch(LARGEST_BATCH);
    private final TextureRegion[] frames;

    private GdxSwarm(Swarm swarm) {
        super(Aspect.all(Place.class, Motion.class, Look.class));
        this.swarm = swarm;
        byte[] png = swarm.png();
        frames = TextureRegion.split(new Texture(new Pixmap(png, 0, png.length)), swarm.side(), swarm.side())[0];
        batch.getProjectionMatrix().setToOrtho2D(0, 0, Swarm.WIDTH, Swarm.HEIGHT);
    }

    /** Returns what runs a tick and draws a frame. */
    static Runnable of(Swarm swarm, GL20 gl) {
        GdxNativesLoader.load();
        Gdx.gl = gl;
        Gdx.gl20 = gl;
        Gdx.app = Idle.of(Application.class);
        Gdx.graphics = Idle.of(Graphics.class);
        World world = new World(
                new WorldConfiguration().setSystem(new GdxSwarm(swarm)).expectedEntityCount(swarm.count()));
        for (Swarm.Start start : swarm.starts()) {
            int entity = world.create();
            Place place = world.getMapper(Place.class).create(entity);
            place.x = start.x();
            place.y = start.y();
            place.degrees = (float) Math.toDegrees(1);
            Motion motion = world.getMapper(Motion.class).create(entity);
            motion.dx = start.dx();
            motion.dy = start.dy();
            motion.spin = (float) Math.toDegrees(start.spin());
            world.getMapper(Look.class).create(entity).frame = start.frame();
        }
        world.setDelta(1f / 60);
        return world::process;
    }

    @Override
    protected void processSystem() {
        Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
        batch.begin();
        if (swarm.tiled()) {
            drawGround();
        }
        drawSprites();
        batch.end();
    }

    private void drawGround() {
        batch.disableBlending();
        for (int y = 0; y < Swarm.HEIGHT; y += swarm.side()) {
            for (int x = 0; x < Swarm.WIDTH; x += swarm.side()) {
                batch.draw(frames[0], (float) x, (float) y);
            }
        }
        batch.enableBlending();
    }

    private void drawSprites() {
        ComponentMapper<Place> places = world.getMapper(Place.class);
        ComponentMapper<Motion> motions = world.getMapper(Motion.class);
        ComponentMapper<Look> looks = world.getMapper(Look.class);
        int[] entities = getEntityIds().getData();
        float seconds = world.getDelta();
        float half = swarm.side() / 2f;
        for (int i = 0, count = getEntityIds().size(); i < count; i++) {
            Place place = places.get(entities[i]);
            Motion motion = motions.get(entities[i]);
            TextureRegion frame = frames[looks.get(entities[i]).frame];
            place.x = Swarm.wrapped(place.x + motion.dx * seconds, Swarm.WIDTH);
            place.y = Swarm.wrapped(place.y + motion.dy * seconds, Swarm.HEIGHT);
            if (swarm.turns()) {
                place.degrees = Swarm.wrapped(place.degrees + motion.spin * seconds, 360);
                batch.draw(frame, place.x - half, place.y - half, half, half, 2 * half, 2 * half, 1, 1, place.degrees);
            } else {
                batch.draw(frame, place.x - half, place.y - half);
            }
        }
    }
}
