package dev.terrarium.benchmarks.ecs;

import dev.terrarium.benchmarks.ecs.Rules.Mover;
import dev.terrarium.benchmarks.ecs.Rules.Poison;
import dev.terrarium.benchmarks.ecs.Rules.Position;
import dev.terrarium.benchmarks.ecs.Rules.Velocity;
import dev.terrarium.benchmarks.ecs.Rules.Venom;
import dev.terrarium.ecs.Chunk;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.Mapper;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Spawner;
import dev.terrarium.ecs.World;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Terrarium through its public API: with plain {@link World} calls, or with a lookup or a spawner that is kept. */
final class Terrarium implements Contender {
    private final boolean cached;
    private final boolean sparse;
    private final World world = new World();
    private final Schedule schedule = new Schedule().add(RulesSystems.MOVE);
    private double sum;

    Terrarium(boolean cached, boolean sparse) {
        this.cached = cached;
        this.sparse = sparse;
        schedule.run(world, Work.DT);
    }

    static void useEveryType() {
        List<Object> values = List.of(
                position(1),
                velocity(1),
                new Rules.Mind(0, 0),
                new Rules.Life(0, 0),
                new Rules.Look(0),
                new Poison(0),
                new Venom(0),
                new Rules.Tag0());
        World other = new World();
        for (int i = 0; i < 30_000; i++) {
            Object first = values.get(i / 64 % values.size());
            Object second = values.get((i / 64 + 3) % values.size());
            Entity entity = other.spawn(first);
            other.set(entity, second);
            other.set(entity, other.get(entity, first.getClass()));
            other.lookup(second.getClass()).get(entity);
            other.remove(entity, second.getClass());
            other.despawn(entity);
        }
    }

    private static Position position(int n) {
        return new Position(Work.x(n), Work.y(n));
    }

    private static Velocity velocity(int n) {
        return new Velocity(Work.dx(n), Work.dy(n));
    }

    private long[] populate(int count) {
        return IntStream.range(0, count)
                .mapToLong(n -> world.spawn(position(n), velocity(n)).bits())
                .toArray();
    }

    private <T> double total(Class<T> component, ToDoubleFunction<T> value) {
        return world.query(component).entities().stream()
                .mapToDouble(entity -> value.applyAsDouble(world.get(entity, component)))
                .sum();
    }

    private double digest() {
        return total(Position.class, p -> Work.digest(p.x(), p.y()))
                + total(Rules.Life.class, Rules.Life::health)
                + total(Poison.class, Poison::strength)
                + total(Venom.class, Venom::strength);
    }

    @Override
    public Job move(int count, int tables) {
        List<Prefab> kinds = IntStream.range(0, tables)
                .mapToObj(tags -> Prefab.of(IntStream.range(0, Rules.TAGS.size())
                        .filter(bit -> (tags >> bit & 1) != 0)
                        .mapToObj(Rules.TAGS::get)
                        .toArray()))
                .toList();
        for (int n = 0; n < count; n++) {
            world.spawn(kinds.get(n % tables), position(n), velocity(n));
        }
        return new Job(() -> schedule.run(world, Work.DT), this::digest);
    }

    @Override
    public Job frame(int count) {
        for (int n = 0; n < count; n++) {
            Prefab creature = Prefab.of(position(n), velocity(n), new Rules.Mind(0, Work.dice(n)));
            world.spawn(
                    Work.fights(n)
                            ? creature.with(
                                    new Rules.Life(Work.health(n), Work.ALIVE),
                                    new Rules.Arms(Work.attack(n), Work.defence(n)),
                                    new Rules.Look(0))
                            : creature);
        }
        int[] screen = new int[Work.SCREEN_CELLS];
        schedule.add(RulesSystems.THINK)
                .add(RulesSystems.STEER)
                .add(RulesSystems.HURT)
                .add(RulesSystems.JUDGE)
                .add(RulesSystems.DRESS)
                .add(RulesSystems.draw(new Rules(screen)));
        return new Job(
                () -> schedule.run(world, Work.DT),
                () -> digest() + IntStream.of(screen).sum());
    }

    @Override
    public Job spawn(int count) {
        long[] entities = new long[count];
        Spawner<Mover> movers = world.spawner(Mover.class);
        Runnable plainly = () -> {
            for (int n = 0; n < count; n++) {
                entities[n] = world.spawn(position(n), velocity(n)).bits();
            }
        };
        Runnable throughSpawner = () -> {
            for (int n = 0; n < count; n++) {
                entities[n] = movers.spawn(new Mover(position(n), velocity(n))).bits();
            }
        };
        return new Job(
                cached ? throughSpawner : plainly,
                () -> {
                    for (long entity : entities) {
                        world.despawn(Entity.fromBits(entity));
                    }
                },
                this::digest);
    }

    @Override
    public Job spawnBatch(int count) {
        Query movers = world.query(Position.class, Velocity.class);
        return new Job(
                () -> {
                    world.spawnBatch(count, position(0), velocity(0));
                    movers.forEachChunk(Terrarium::scatter);
                },
                movers::despawnAll,
                this::digest);
    }

    private static void scatter(Chunk chunk) {
        float[] x = chunk.lane(Position.class, "x", float[].class);
        float[] y = chunk.lane(Position.class, "y", float[].class);
        float[] dx = chunk.lane(Velocity.class, "dx", float[].class);
        float[] dy = chunk.lane(Velocity.class, "dy", float[].class);
        for (int n = chunk.from(), end = chunk.to(); n < end; n++) {
            x[n] = Work.x(n);
            y[n] = Work.y(n);
            dx[n] = Work.dx(n);
            dy[n] = Work.dy(n);
        }
    }

    @Override
    public Job toggle(int count) {
        long[] entities = populate(count);
        if (cached) {
            return sparse
                    ? toggleVenom(entities, world.lookup(Venom.class))
                    : togglePoison(entities, world.lookup(Poison.class));
        }
        return new Job(
                () -> {
                    for (long entity : entities) {
                        world.set(Entity.fromBits(entity), sparse ? new Venom(Work.POISON) : new Poison(Work.POISON));
                    }
                },
                () -> {
                    for (long entity : entities) {
                        world.remove(Entity.fromBits(entity), sparse ? Venom.class : Poison.class);
                    }
                },
                this::digest);
    }

    private Job togglePoison(long[] entities, Mapper<Poison> poisons) {
        return new Job(
                () -> {
                    for (long entity : entities) {
                        poisons.put(Entity.fromBits(entity), new Poison(Work.POISON));
                    }
                },
                () -> {
                    for (long entity : entities) {
                        poisons.remove(Entity.fromBits(entity));
                    }
                },
                this::digest);
    }

    private Job toggleVenom(long[] entities, Mapper<Venom> venoms) {
        return new Job(
                () -> {
                    for (long entity : entities) {
                        venoms.put(Entity.fromBits(entity), new Venom(Work.POISON));
                    }
                },
                () -> {
                    for (long entity : entities) {
                        venoms.remove(Entity.fromBits(entity));
                    }
                },
                this::digest);
    }

    @Override
    public Job toggleAll(int count) {
        populate(count);
        Query movers = world.query(Position.class);
        return new Job(
                () -> movers.setAll(new Poison(Work.POISON)), () -> movers.removeAll(Poison.class), this::digest);
    }

    @Override
    public Job lookup(int count) {
        long[] entities = populate(count);
        long[] targets =
                IntStream.of(Work.shuffled(count)).mapToLong(n -> entities[n]).toArray();
        Lookup<Position> positions = world.lookup(Position.class);
        Runnable plainly = () -> {
            float total = 0;
            for (long target : targets) {
                Position p = world.get(Entity.fromBits(target), Position.class);
                total += p.x() + p.y();
            }
            sum = total;
        };
        Runnable throughLookup = () -> {
            float total = 0;
            for (long target : targets) {
                Position p = positions.get(Entity.fromBits(target));
                total += p.x() + p.y();
            }
            sum = total;
        };
        return new Job(cached ? throughLookup : plainly, () -> sum);
    }
}
