package dev.terrarium.benchmarks.ecs;

import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import dev.dominion.ecs.api.Results;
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

/** Dominion, with prepared compositions, and the query that leaves out the entities, which is its faster one. */
final class DominionPeer implements Contender {
    private final Dominion dominion = Dominion.create();
    private final int[] screen = new int[Work.SCREEN_CELLS];
    private double sum;

    private Entity add(List<Part<?>> parts) {
        return dominion.createEntity(parts.toArray());
    }

    private Entity[] populate(int count) {
        return IntStream.range(0, count).mapToObj(n -> add(Parts.mover(n, 0))).toArray(Entity[]::new);
    }

    private double digest() {
        double total = 0;
        for (Class<?> type : List.of(Place.class, Life.class, Poison.class)) {
            for (Object part : dominion.findCompositionsWith(type)) {
                total += Parts.digest(part);
            }
        }
        return total;
    }

    @Override
    public Job move(int count, int tables) {
        IntStream.range(0, count).forEach(n -> add(Parts.mover(n, n % tables)));
        return new Job(this::moveAll, this::digest);
    }

    @Override
    public Job frame(int count) {
        IntStream.range(0, count).forEach(n -> add(Parts.creature(n)));
        return new Job(
                () -> {
                    moveAll();
                    thinkAll();
                    steerAll();
                    hurtAll();
                    judgeAll();
                    dressAll();
                    drawAll();
                },
                () -> digest() + IntStream.of(screen).sum());
    }

    private void moveAll() {
        for (Results.With2<Place, Speed> match : dominion.findCompositionsWith(Place.class, Speed.class)) {
            PeerRules.move(match.comp1(), match.comp2());
        }
    }

    private void thinkAll() {
        for (Mind part : dominion.findCompositionsWith(Mind.class)) {
            PeerRules.think(part);
        }
    }

    private void steerAll() {
        for (Results.With2<Mind, Speed> match : dominion.findCompositionsWith(Mind.class, Speed.class)) {
            PeerRules.steer(match.comp1(), match.comp2());
        }
    }

    private void hurtAll() {
        for (Results.With2<Life, Arms> match : dominion.findCompositionsWith(Life.class, Arms.class)) {
            PeerRules.hurt(match.comp1(), match.comp2());
        }
    }

    private void judgeAll() {
        for (Life part : dominion.findCompositionsWith(Life.class)) {
            PeerRules.judge(part);
        }
    }

    private void dressAll() {
        for (Results.With2<Life, Look> match : dominion.findCompositionsWith(Life.class, Look.class)) {
            PeerRules.dress(match.comp1(), match.comp2());
        }
    }

    private void drawAll() {
        for (Results.With2<Place, Look> match : dominion.findCompositionsWith(Place.class, Look.class)) {
            PeerRules.draw(match.comp1(), match.comp2(), screen);
        }
    }

    @Override
    public Job spawn(int count) {
        Entity[] entities = new Entity[count];
        Composition.Of2<Place, Speed> mover = dominion.composition().of(Place.class, Speed.class);
        return new Job(
                () -> {
                    for (int n = 0; n < count; n++) {
                        entities[n] = dominion.createPreparedEntity(
                                mover.withValue(Parts.place(new Place(), n), Parts.speed(new Speed(), n)));
                    }
                },
                () -> {
                    for (Entity entity : entities) {
                        dominion.deleteEntity(entity);
                    }
                },
                this::digest);
    }

    @Override
    public Job toggle(int count) {
        Entity[] entities = populate(count);
        Composition.ByAdding1AndRemoving<Poison> poisoning =
                dominion.composition().byAdding1AndRemoving(Poison.class);
        Composition.ByRemoving curing = dominion.composition().byRemoving(Poison.class);
        return new Job(
                () -> {
                    for (Entity entity : entities) {
                        dominion.modifyEntity(poisoning.withValue(entity, Parts.poison(new Poison())));
                    }
                },
                () -> {
                    for (Entity entity : entities) {
                        dominion.modifyEntity(curing.withValue(entity));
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
                        Place place = target.get(Place.class);
                        total += place.x + place.y;
                    }
                    sum = total;
                },
                () -> sum);
    }
}
