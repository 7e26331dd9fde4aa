package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Time;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** An ordinary system, run by an ordinary schedule. */
@State(Scope.Thread)
public class TerrariumMovers implements Movers {
    final World world = new World();
    private final Schedule schedule = new Schedule().add(TerrariumMoversSystems.ADVANCE);
    private final List<Entity> entities = new ArrayList<>();

    public TerrariumMovers() {
        for (int i = 0; i < COUNT; i++) {
            entities.add(world.spawn(
                    new Position(Movers.startX(i), Movers.startY(i)),
                    new Velocity(Movers.speedX(i), Movers.speedY(i))));
        }
    }

    @PerEntity
    static Position advance(Position p, Velocity v, Time time) {
        return new Position(p.x() + v.dx() * time.dt(), p.y() + v.dy() * time.dt());
    }

    @Override
    public void move() {
        schedule.run(world, DT);
    }

    @Override
    public float x(int entity) {
        return world.get(entities.get(entity), Position.class).x();
    }

    @Override
    public float y(int entity) {
        return world.get(entities.get(entity), Position.class).y();
    }
}
