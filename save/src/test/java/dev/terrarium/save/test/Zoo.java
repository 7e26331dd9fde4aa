package dev.terrarium.save.test;

import dev.terrarium.ecs.Changed;
import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.MutLookup;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.OnDespawn;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Relation;
import dev.terrarium.ecs.Removed;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.Storage;
import dev.terrarium.ecs.Transient;
import dev.terrarium.ecs.With;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Pointer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A game with every kind of field, and every kind of state that a save has to hold. */
final class Zoo implements Plugin {
    enum Mood {
        CALM,
        CROSS
    }

    sealed interface Order permits Rest, Go, Simple {}

    record Rest() implements Order {}

    record Go(Entity to, Optional<Order> then) implements Order {}

    enum Simple implements Order {
        HALT
    }

    @Component(name = "zoo.Numbers")
    record Numbers(boolean z, byte b, short s, char c, int i, long l, float f, double d, Rest nothing) {}

    @Component(name = "zoo.Mind")
    record Mind(
            String name,
            Mood mood,
            Entity friend,
            Optional<Optional<Integer>> maybe,
            List<Order> orders,
            Map<String, Float> likes,
            Map<Integer, Entity> seen,
            IntGrid map) {}

    @Component(name = "zoo.Health", tracked = true)
    record Health(int points) {}

    @Component(name = "zoo.Dazed", storage = Storage.SPARSE, tracked = true)
    record Dazed(int depth) {}

    @Component(name = "zoo.Keeper")
    record Keeper(@Relation(OnDespawn.REMOVE) Entity of) {}

    @Component
    @Transient
    record Texture(Object handle) {}

    @Event(name = "zoo.Bite")
    record Bite(Entity victim, int damage) {}

    @Resource(name = "zoo.Tally")
    record Tally(long value) {}

    @Resource(name = "zoo.Phase")
    enum Phase {
        DAY,
        NIGHT
    }

    static Mind mind(String name, Entity friend) {
        Map<String, Float> likes = new LinkedHashMap<>();
        likes.put("zebra", -0f);
        likes.put("ant", Float.NaN);
        return new Mind(
                name,
                Mood.CROSS,
                friend,
                Optional.of(Optional.empty()),
                List.of(new Go(friend, Optional.of(Simple.HALT)), new Rest()),
                likes,
                Map.of(3, friend),
                IntGrid.of(3, 2, (x, y) -> x - y));
    }

    @Override
    public void install(Game game) {
        game.addWorld("side", new Schedule()).spawn(new Name("elsewhere"));
        game.world().setResource(new Tally(0));
        game.world().setResource(Phase.NIGHT);
        game.usePointer()
                .add(ZooSystems.OPEN.in(Stage.STARTUP))
                .add(ZooSystems.HURT.every(3))
                .add(ZooSystems.BITE)
                .add(ZooSystems.REAP)
                .add(ZooSystems.COUNT.every(4))
                .add(ZooSystems.OPEN.named("Zoo.nightfall").onEnter(Phase.NIGHT));
    }

    @PerWorld
    static void open(Commands commands) {
        Entity last = Entity.NONE;
        for (int i = 0; i < 6; i++) {
            Entity born = commands.spawn(
                    new Health(9 + i),
                    mind("no. " + i, last),
                    new Keeper(last),
                    new Texture(new Object()),
                    new Numbers(
                            true,
                            (byte) -1,
                            (short) -2,
                            'é',
                            i,
                            Long.MIN_VALUE,
                            0.1f,
                            Double.NEGATIVE_INFINITY,
                            new Rest()));
            if (i % 3 != 0) commands.setParent(born, last);
            last = born;
        }
    }

    @PerEntity
    @With(Health.class)
    static void bite(Entity self, Rng random, EventWriter<Bite> bites, Commands commands) {
        if (random.chance(0.2)) bites.send(new Bite(self, random.nextInt(1, 4)));
        if (random.chance(0.2)) commands.setFor(self, new Dazed(random.nextInt(9)), 5);
    }

    @PerWorld
    static void hurt(EventReader<Bite> bites, MutLookup<Health> health) {
        bites.forEach(bite -> health.find(bite.victim())
                .ifPresent(was -> health.set(bite.victim(), new Health(was.points() - bite.damage()))));
    }

    @PerEntity
    @Changed(Health.class)
    static void reap(Entity self, Health health, Commands commands) {
        if (health.points() <= 0 && commands.despawn(self)) commands.spawn(new Health(7));
    }

    @PerWorld
    static Tally count(
            Removed<Dazed> woken,
            @Changed(Dazed.class) Query dazed,
            EventReader<KeyPress> keys,
            Input input,
            Pointer pointer,
            Tally tally) {
        return new Tally(tally.value() * 31
                + woken.read().size()
                + 7L * dazed.count()
                + keys.read().size()
                + input.down().size()
                + (long) pointer.onScreen().x());
    }

    static Game after(long seed, int ticks) {
        Game game = new Game(seed).install(new Zoo());
        run(game, ticks);
        return game;
    }

    static void run(Game game, int ticks) {
        IntStream.range(0, ticks).forEach(i -> game.tick());
    }
}
