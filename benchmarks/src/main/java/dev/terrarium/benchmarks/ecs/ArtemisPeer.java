package dev.terrarium.benchmarks.ecs;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.terrarium.benchmarks.ecs.Parts.Arms;
import dev.terrarium.benchmarks.ecs.Parts.Life;
import dev.terrarium.benchmarks.ecs.Parts.Look;
import dev.terrarium.benchmarks.ecs.Parts.Mind;
import dev.terrarium.benchmarks.ecs.Parts.Part;
import dev.terrarium.benchmarks.ecs.Parts.Place;
import dev.terrarium.benchmarks.ecs.Parts.Poison;
import dev.terrarium.benchmarks.ecs.Parts.Speed;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Artemis-odb, with archetypes, mappers and pooled components, and each loop inlined as its bytecode weaver would. */
final class ArtemisPeer implements Contender {
    private final World world = new World();
    private final ComponentMapper<Place> places = world.getMapper(Place.class);
    private final ComponentMapper<Speed> speeds = world.getMapper(Speed.class);
    private final ComponentMapper<Mind> minds = world.getMapper(Mind.class);
    private final ComponentMapper<Life> lives = world.getMapper(Life.class);
    private final ComponentMapper<Arms> arms = world.getMapper(Arms.class);
    private final ComponentMapper<Look> looks = world.getMapper(Look.class);
    private final ComponentMapper<Poison> poisons = world.getMapper(Poison.class);
    private final EntitySubscription movers = matching(List.of(Place.class, Speed.class));
    private final int[] screen = new int[Work.SCREEN_CELLS];
    private final Map<List<Class<?>>, Archetype> archetypes = new HashMap<>();
    private double sum;

    private EntitySubscription matching(List<Class<? extends Component>> components) {
        return world.getAspectSubscriptionManager().get(Aspect.all(components));
    }

    private int add(List<Part<?>> parts) {
        Archetype archetype = archetypes.computeIfAbsent(
                parts.stream().<Class<?>>map(Object::getClass).toList(), key -> {
                    ArchetypeBuilder builder = new ArchetypeBuilder();
                    parts.forEach(part -> builder.add(part.getClass()));
                    return builder.build(world);
                });
        int entity = world.create(archetype);
        // A pooled component has to be made by the world.
        parts.forEach(part -> copy(part, world.getMapper(part.getClass()).get(entity)));
        return entity;
    }

    private static void copy(Object from, Object to) {
        try {
            for (Field field : from.getClass().getDeclaredFields()) {
                if (field.getType().isPrimitive()) {
                    field.set(to, field.get(from));
                }
            }
        } catch (IllegalAccessException failure) {
            throw new LinkageError("The parts are in this package.", failure);
        }
    }

    private int[] populate(int count) {
        int[] entities =
                IntStream.range(0, count).map(n -> add(Parts.mover(n, 0))).toArray();
        world.process();
        return entities;
    }

    private double digest() {
        IntBag all = matching(List.of()).getEntities();
        return IntStream.range(0, all.size())
                .map(all::get)
                .mapToDouble(id -> Stream.of(places, lives, poisons)
                        .mapToDouble(mapper -> Parts.digest(mapper.get(id)))
                        .sum())
                .sum();
    }

    @Override
    public Job move(int count, int tables) {
        IntStream.range(0, count).forEach(n -> add(Parts.mover(n, n % tables)));
        return new Job(
                () -> {
                    world.process();
                    moveAll(movers.getEntities());
                },
                this::digest);
    }

    @Override
    public Job frame(int count) {
        EntitySubscription think = matching(List.of(Mind.class));
        EntitySubscription steer = matching(List.of(Mind.class, Speed.class));
        EntitySubscription hurt = matching(List.of(Life.class, Arms.class));
        EntitySubscription judge = matching(List.of(Life.class));
        EntitySubscription dress = matching(List.of(Life.class, Look.class));
        EntitySubscription draw = matching(List.of(Place.class, Look.class));
        IntStream.range(0, count).forEach(n -> add(Parts.creature(n)));
        return new Job(
                () -> {
                    world.process();
                    moveAll(movers.getEntities());
                    thinkAll(think.getEntities());
                    steerAll(steer.getEntities());
                    hurtAll(hurt.getEntities());
                    judgeAll(judge.getEntities());
                    dressAll(dress.getEntities());
                    drawAll(draw.getEntities());
                },
                () -> digest() + IntStream.of(screen).sum());
    }

    private void moveAll(IntBag matches) {
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            PeerRules.move(places.get(ids[i]), speeds.get(ids[i]));
        }
    }

    private void thinkAll(IntBag matches) {
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            PeerRules.think(minds.get(ids[i]));
        }
    }

    private void steerAll(IntBag matches) {
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            PeerRules.steer(minds.get(ids[i]), speeds.get(ids[i]));
        }
    }

    private void hurtAll(IntBag matches) {
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            PeerRules.hurt(lives.get(ids[i]), arms.get(ids[i]));
        }
    }

    private void judgeAll(IntBag matches) {
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            PeerRules.judge(lives.get(ids[i]));
        }
    }

    private void dressAll(IntBag matches) {
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            PeerRules.dress(lives.get(ids[i]), looks.get(ids[i]));
        }
    }

    private void drawAll(IntBag matches) {
        int[] ids = matches.getData();
        for (int i = 0, size = matches.size(); i < size; i++) {
            PeerRules.draw(places.get(ids[i]), looks.get(ids[i]), screen);
        }
    }

    @Override
    public Job spawn(int count) {
        int[] entities = new int[count];
        Archetype mover =
                new ArchetypeBuilder().add(Place.class).add(Speed.class).build(world);
        return new Job(
                () -> {
                    for (int n = 0; n < count; n++) {
                        entities[n] = world.create(mover);
                        Parts.place(places.get(entities[n]), n);
                        Parts.speed(speeds.get(entities[n]), n);
                    }
                    world.process();
                },
                () -> {
                    for (int entity : entities) {
                        world.delete(entity);
                    }
                    world.process();
                },
                this::digest);
    }

    @Override
    public Job toggle(int count) {
        int[] entities = populate(count);
        return new Job(
                () -> {
                    for (int entity : entities) {
                        Parts.poison(poisons.create(entity));
                    }
                    world.process();
                },
                () -> {
                    for (int entity : entities) {
                        poisons.remove(entity);
                    }
                    world.process();
                },
                this::digest);
    }

    @Override
    public Job lookup(int count) {
        int[] entities = populate(count);
        int[] targets = IntStream.of(Work.shuffled(count)).map(n -> entities[n]).toArray();
        return new Job(
                () -> {
                    float total = 0;
                    for (int target : targets) {
                        Place place = places.get(target);
                        total += place.x + place.y;
                    }
                    sum = total;
                },
                () -> sum);
    }
}
