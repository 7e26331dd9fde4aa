package dev.terrarium.benchmarks.ecs;

import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.EntityService;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.FamilyDefinition;
import com.github.quillraven.fleks.UniqueId;
import com.github.quillraven.fleks.World;
import com.github.quillraven.fleks.collection.MutableEntityBag;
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
import java.util.stream.Stream;
import kotlin.Unit;

/**
 * Fleks. Its operators, such as {@code entity += component}, are inline Kotlin that Java cannot call. So this makes the calls
 * that they expand to, with each holder looked up once where they look it up every time.
 */
final class FleksPeer implements Contender {
    private final World world = new World(512);
    private final EntityService service = world.getEntityService();
    private final ComponentsHolder<Place> places = holder(Place.TYPE);
    private final ComponentsHolder<Speed> speeds = holder(Speed.TYPE);
    private final ComponentsHolder<Mind> minds = holder(Mind.TYPE);
    private final ComponentsHolder<Life> lives = holder(Life.TYPE);
    private final ComponentsHolder<Arms> arms = holder(Arms.TYPE);
    private final ComponentsHolder<Look> looks = holder(Look.TYPE);
    private final ComponentsHolder<Poison> poisons = holder(Poison.TYPE);
    private final Family movers = family(Place.TYPE, Speed.TYPE);
    private final int[] screen = new int[Work.SCREEN_CELLS];
    private double sum;

    @SuppressWarnings("unchecked") // A type's holder holds that type.
    private <T extends Part<T>> ComponentsHolder<T> holder(ComponentType<T> type) {
        return (ComponentsHolder<T>) world.getComponentService().wildcardHolder(type);
    }

    private Family family(UniqueId<?>... types) {
        return world.family(new FamilyDefinition().all(types));
    }

    private <T extends Part<T>> void attach(Entity entity, ComponentsHolder<T> holder, T part) {
        service.getCompMasks().get(entity.getId()).set(part.type().getId());
        holder.set(entity, part);
    }

    private Entity add(List<Part<?>> parts) {
        return service.create((context, entity) -> {
            context.plusAssign(entity, parts);
            return Unit.INSTANCE;
        });
    }

    private Entity[] populate(int count) {
        return IntStream.range(0, count).mapToObj(n -> add(Parts.mover(n, 0))).toArray(Entity[]::new);
    }

    private double digest() {
        MutableEntityBag all = movers.getMutableEntities();
        return IntStream.range(0, all.getSize())
                .mapToObj(all::get)
                .mapToDouble(entity -> Stream.of(places, lives, poisons)
                        .mapToDouble(holder -> Parts.digest(holder.getOrNull(entity)))
                        .sum())
                .sum();
    }

    @Override
    public Job move(int count, int tables) {
        IntStream.range(0, count).forEach(n -> add(Parts.mover(n, n % tables)));
        return new Job(() -> moveAll(movers.getMutableEntities()), this::digest);
    }

    @Override
    public Job frame(int count) {
        Family think = family(Mind.TYPE);
        Family steer = family(Mind.TYPE, Speed.TYPE);
        Family hurt = family(Life.TYPE, Arms.TYPE);
        Family judge = family(Life.TYPE);
        Family dress = family(Life.TYPE, Look.TYPE);
        Family draw = family(Place.TYPE, Look.TYPE);
        IntStream.range(0, count).forEach(n -> add(Parts.creature(n)));
        return new Job(
                () -> {
                    moveAll(movers.getMutableEntities());
                    thinkAll(think.getMutableEntities());
                    steerAll(steer.getMutableEntities());
                    hurtAll(hurt.getMutableEntities());
                    judgeAll(judge.getMutableEntities());
                    dressAll(dress.getMutableEntities());
                    drawAll(draw.getMutableEntities());
                },
                () -> digest() + IntStream.of(screen).sum());
    }

    private void moveAll(MutableEntityBag matches) {
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            PeerRules.move(places.get(entities[i]), speeds.get(entities[i]));
        }
    }

    private void thinkAll(MutableEntityBag matches) {
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            PeerRules.think(minds.get(entities[i]));
        }
    }

    private void steerAll(MutableEntityBag matches) {
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            PeerRules.steer(minds.get(entities[i]), speeds.get(entities[i]));
        }
    }

    private void hurtAll(MutableEntityBag matches) {
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            PeerRules.hurt(lives.get(entities[i]), arms.get(entities[i]));
        }
    }

    private void judgeAll(MutableEntityBag matches) {
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            PeerRules.judge(lives.get(entities[i]));
        }
    }

    private void dressAll(MutableEntityBag matches) {
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            PeerRules.dress(lives.get(entities[i]), looks.get(entities[i]));
        }
    }

    private void drawAll(MutableEntityBag matches) {
        Entity[] entities = matches.getValues();
        for (int i = 0, size = matches.getSize(); i < size; i++) {
            PeerRules.draw(places.get(entities[i]), looks.get(entities[i]), screen);
        }
    }

    @Override
    public Job spawn(int count) {
        Entity[] entities = new Entity[count];
        return new Job(
                () -> {
                    for (int n = 0; n < count; n++) {
                        int number = n;
                        entities[n] = service.create((context, entity) -> {
                            attach(entity, places, Parts.place(new Place(), number));
                            attach(entity, speeds, Parts.speed(new Speed(), number));
                            return Unit.INSTANCE;
                        });
                    }
                },
                () -> {
                    for (Entity entity : entities) {
                        world.minusAssign(entity);
                    }
                },
                this::digest);
    }

    @Override
    public Job spawnBatch(int count) {
        return new Job(spawn(count).forth(), () -> world.removeAll(false), this::digest);
    }

    @Override
    public Job toggle(int count) {
        Entity[] entities = populate(count);
        return new Job(
                () -> {
                    for (Entity each : entities) {
                        service.configure(each, (context, entity) -> {
                            attach(entity, poisons, Parts.poison(new Poison()));
                            return Unit.INSTANCE;
                        });
                    }
                },
                () -> {
                    for (Entity each : entities) {
                        service.configure(each, (context, entity) -> {
                            service.getCompMasks().get(entity.getId()).clear(Poison.TYPE.getId());
                            poisons.minusAssign(entity);
                            return Unit.INSTANCE;
                        });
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
