package dev.terrarium.benchmarks;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.systems.IteratingSystem;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Ashley, with component mappers, as its guide advises for speed. */
@State(Scope.Thread)
public class AshleyMovers implements Movers {
    private static final class Place implements Component {
        float x;
        float y;
    }

    private static final class Speed implements Component {
        float dx;
        float dy;
    }

    private static final ComponentMapper<Place> PLACES = ComponentMapper.getFor(Place.class);
    private static final ComponentMapper<Speed> SPEEDS = ComponentMapper.getFor(Speed.class);

    private final Engine engine = new Engine();

    public AshleyMovers() {
        engine.addSystem(
                new IteratingSystem(Family.all(Place.class, Speed.class).get()) {
                    @Override
                    protected void processEntity(Entity entity, float dt) {
                        Place place = PLACES.get(entity);
                        Speed speed = SPEEDS.get(entity);
                        place.x += speed.dx * dt;
                        place.y += speed.dy * dt;
                    }
                });
        for (int i = 0; i < COUNT; i++) {
            Place place = new Place();
            Speed speed = new Speed();
            place.x = Movers.startX(i);
            place.y = Movers.startY(i);
            speed.dx = Movers.speedX(i);
            speed.dy = Movers.speedY(i);
            engine.addEntity(new Entity().add(place).add(speed));
        }
    }

    @Override
    public void move() {
        engine.update(DT);
    }

    @Override
    public float x(int entity) {
        return PLACES.get(engine.getEntities().get(entity)).x;
    }

    @Override
    public float y(int entity) {
        return PLACES.get(engine.getEntities().get(entity)).y;
    }
}
