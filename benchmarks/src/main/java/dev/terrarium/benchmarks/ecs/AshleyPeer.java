package dev.terrarium.benchmarks.ecs;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.terrarium.benchmarks.ecs.Parts.Arms;
import dev.terrarium.benchmarks.ecs.Parts.Life;
import dev.terrarium.benchmarks.ecs.Parts.Look;
import dev.terrarium.benchmarks.ecs.Parts.Mind;
import dev.terrarium.benchmarks.ecs.Parts.Part;
import dev.terrarium.benchmarks.ecs.Parts.Place;
import dev.terrarium.benchmarks.ecs.Parts.Poison;
import dev.terrarium.benchmarks.ecs.Parts.Speed;
import java.util.List;
import java.util.stream.IntStream;

/** Ashley, with component mappers and families' arrays, as its guide advises for speed. */
final class AshleyPeer implements Contender {
    private final Engine engine = new Engine();
    private final ComponentMapper<Place> places = ComponentMapper.getFor(Place.class);
    private final ComponentMapper<Speed> speeds = ComponentMapper.getFor(Speed.class);
    private final ComponentMapper<Mind> minds = ComponentMapper.getFor(Mind.class);
    private final ComponentMapper<Life> lives = ComponentMapper.getFor(Life.class);
    private final ComponentMapper<Arms> arms = ComponentMapper.getFor(Arms.class);
    private final ComponentMapper<Look> looks = ComponentMapper.getFor(Look.class);
    private final ImmutableArray<Entity> movers =
            engine.getEntitiesFor(Family.all(Place.class, Speed.class).get());
    private final int[] screen = new int[Work.SCREEN_CELLS];
    private double sum;

    private Entity add(List<Part<?>> parts) {
        Entity entity = new Entity();
        parts.forEach(entity::add);
        engine.addEntity(entity);
        return entity;
    }

    private Entity[] populate(int count) {
        return IntStream.range(0, count).mapToObj(n -> add(Parts.mover(n, 0))).toArray(Entity[]::new);
    }

    private double digest() {
        double total = 0;
        for (Entity entity : engine.getEntities()) {
            for (Object part : entity.getComponents()) {
                total += Parts.digest(part);
            }
        }
        return total;
    }

    @Override
    public Job move(int count, int tables) {
        IntStream.range(0, count).forEach(n -> add(Parts.mover(n, n % tables)));
        return new Job(() -> moveAll(movers), this::digest);
    }

    @Override
    public Job frame(int count) {
        ImmutableArray<Entity> think =
                engine.getEntitiesFor(Family.all(Mind.class).get());
        ImmutableArray<Entity> steer =
                engine.getEntitiesFor(Family.all(Mind.class, Speed.class).get());
        ImmutableArray<Entity> hurt =
                engine.getEntitiesFor(Family.all(Life.class, Arms.class).get());
        ImmutableArray<Entity> judge =
                engine.getEntitiesFor(Family.all(Life.class).get());
        ImmutableArray<Entity> dress =
                engine.getEntitiesFor(Family.all(Life.class, Look.class).get());
        ImmutableArray<Entity> draw =
                engine.getEntitiesFor(Family.all(Place.class, Look.class).get());
        IntStream.range(0, count).forEach(n -> add(Parts.creature(n)));
        return new Job(
                () -> {
                    moveAll(movers);
                    thinkAll(think);
                    steerAll(steer);
                    hurtAll(hurt);
                    judgeAll(judge);
                    dressAll(dress);
                    drawAll(draw);
                },
                () -> digest() + IntStream.of(screen).sum());
    }

    private void moveAll(ImmutableArray<Entity> matches) {
        for (int i = 0, size = matches.size(); i < size; i++) {
            Entity entity = matches.get(i);
            PeerRules.move(places.get(entity), speeds.get(entity));
        }
    }

    private void thinkAll(ImmutableArray<Entity> matches) {
        for (int i = 0, size = matches.size(); i < size; i++) {
            Entity entity = matches.get(i);
            PeerRules.think(minds.get(entity));
        }
    }

    private void steerAll(ImmutableArray<Entity> matches) {
        for (int i = 0, size = matches.size(); i < size; i++) {
            Entity entity = matches.get(i);
            PeerRules.steer(minds.get(entity), speeds.get(entity));
        }
    }

    private void hurtAll(ImmutableArray<Entity> matches) {
        for (int i = 0, size = matches.size(); i < size; i++) {
            Entity entity = matches.get(i);
            PeerRules.hurt(lives.get(entity), arms.get(entity));
        }
    }

    private void judgeAll(ImmutableArray<Entity> matches) {
        for (int i = 0, size = matches.size(); i < size; i++) {
            Entity entity = matches.get(i);
            PeerRules.judge(lives.get(entity));
        }
    }

    private void dressAll(ImmutableArray<Entity> matches) {
        for (int i = 0, size = matches.size(); i < size; i++) {
            Entity entity = matches.get(i);
            PeerRules.dress(lives.get(entity), looks.get(entity));
        }
    }

    private void drawAll(ImmutableArray<Entity> matches) {
        for (int i = 0, size = matches.size(); i < size; i++) {
            Entity entity = matches.get(i);
            PeerRules.draw(places.get(entity), looks.get(entity), screen);
        }
    }

    @Override
    public Job spawn(int count) {
        Entity[] entities = new Entity[count];
        return new Job(
                () -> {
                    for (int n = 0; n < count; n++) {
                        entities[n] =
                                new Entity().add(Parts.place(new Place(), n)).add(Parts.speed(new Speed(), n));
                        engine.addEntity(entities[n]);
                    }
                },
                () -> {
                    for (Entity entity : entities) {
                        engine.removeEntity(entity);
                    }
                },
                this::digest);
    }

    @Override
    public Job spawnBatch(int count) {
        return new Job(spawn(count).forth(), engine::removeAllEntities, this::digest);
    }

    @Override
    public Job toggle(int count) {
        Entity[] entities = populate(count);
        return new Job(
                () -> {
                    for (Entity entity : entities) {
                        entity.add(Parts.poison(new Poison()));
                    }
                },
                () -> {
                    for (Entity entity : entities) {
                        entity.remove(Poison.class);
                    }
                },
                this::digest);
    }

    @Override
    public Job lookup(int count) {
        Entity[] entities = populate(count);
        Entity[] targets =
                IntStream.of(Work.shuffled(count)).mapToObj(n -> entities[n]).toArray(Entity[]::new);
        return new Job(
                () -> {
                    float total = 0;
                    for (Entity target : targets) {
                        Place place = places.get(target);
                        total += place.x + place.y;
                    }
                    sum = total;
                },
                () -> sum);
    }
}
