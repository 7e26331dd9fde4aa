package dev.terrarium.benchmarks;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.utils.IntBag;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Artemis-odb, with the loop inlined into the system as its optional bytecode weaver would. */
@State(Scope.Thread)
public class ArtemisMovers implements Movers {
    public static final class Place extends Component {
        float x;
        float y;
    }

    public static final class Speed extends Component {
        float dx;
        float dy;
    }

    private static final class Move extends BaseEntitySystem {
        Move() {
            super(Aspect.all(Place.class).all(Speed.class));
        }

        @Override
        protected void processSystem() {
            ComponentMapper<Place> places = world.getMapper(Place.class);
            ComponentMapper<Speed> speeds = world.getMapper(Speed.class);
            IntBag matches = subscription.getEntities();
            int[] ids = matches.getData();
            float dt = world.delta;
            for (int i = 0, size = matches.size(); i < size; i++) {
                Place place = places.get(ids[i]);
                Speed speed = speeds.get(ids[i]);
                place.x += speed.dx * dt;
                place.y += speed.dy * dt;
            }
        }
    }

    private final World world =
            new World(new WorldConfigurationBuilder().with(new Move()).build());
    private final int[] entities = new int[COUNT];

    public ArtemisMovers() {
        world.setDelta(DT);
        Archetype mover =
                new ArchetypeBuilder().add(Place.class).add(Speed.class).build(world);
        for (int i = 0; i < COUNT; i++) {
            entities[i] = world.create(mover);
            Place place = world.getMapper(Place.class).get(entities[i]);
            Speed speed = world.getMapper(Speed.class).get(entities[i]);
            place.x = Movers.startX(i);
            place.y = Movers.startY(i);
            speed.dx = Movers.speedX(i);
            speed.dy = Movers.speedY(i);
        }
    }

    @Override
    public void move() {
        world.process();
    }

    @Override
    public float x(int entity) {
        return world.getMapper(Place.class).get(entities[entity]).x;
    }

    @Override
    public float y(int entity) {
        return world.getMapper(Place.class).get(entities[entity]).y;
    }
}
