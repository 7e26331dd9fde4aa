package dev.terrarium.benchmarks;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Dominion, through its query that leaves out the entities, which is its faster one. */
@State(Scope.Thread)
public class DominionMovers implements Movers {
    private static final class Place {
        float x;
        float y;
    }

    private static final class Speed {
        float dx;
        float dy;
    }

    private final Dominion dominion = Dominion.create();
    private final List<Entity> entities = new ArrayList<>();

    public DominionMovers() {
        Composition.Of2<Place, Speed> mover = dominion.composition().of(Place.class, Speed.class);
        for (int i = 0; i < COUNT; i++) {
            Place place = new Place();
            Speed speed = new Speed();
            place.x = Movers.startX(i);
            place.y = Movers.startY(i);
            speed.dx = Movers.speedX(i);
            speed.dy = Movers.speedY(i);
            entities.add(dominion.createPreparedEntity(mover.withValue(place, speed)));
        }
    }

    @Override
    public void move() {
        for (Results.With2<Place, Speed> match : dominion.findCompositionsWith(Place.class, Speed.class)) {
            Place place = match.comp1();
            Speed speed = match.comp2();
            place.x += speed.dx * DT;
            place.y += speed.dy * DT;
        }
    }

    @Override
    public float x(int entity) {
        return entities.get(entity).get(Place.class).x;
    }

    @Override
    public float y(int entity) {
        return entities.get(entity).get(Place.class).y;
    }
}
