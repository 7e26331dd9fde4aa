package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Bundle;
import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Link;
import dev.terrarium.ecs.Mapper;
import dev.terrarium.ecs.MutLookup;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.Spawner;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EntityTest {
    @Bundle
    record Soldier(Mover mover, Health health) {}

    private final World world = new World();

    @Test
    void aStaleHandleNeverReachesTheEntityThatReusesItsIndex() {
        Entity a = world.spawn(new Position(1, 1));
        world.despawn(a);
        Entity b = world.spawn(new Position(2, 2));

        assertThat(b.index()).isEqualTo(a.index());
        assertThat(world.find(a, Position.class)).isEmpty();
        assertThat(world.despawn(a)).isFalse();
        assertThat(world.remove(a, Position.class)).isFalse();
        assertThatThrownBy(() -> world.set(a, new Position(9, 9))).isInstanceOf(NoSuchElementException.class);
        assertThat(world.get(b, Position.class)).isEqualTo(new Position(2, 2));
    }

    @Test
    void despawningTwiceFreesTheIdOnce() {
        Entity entity = world.spawn();
        assertThat(world.despawn(entity)).isTrue();
        assertThat(world.despawn(entity)).isFalse();

        assertThat(world.spawn().index()).isNotEqualTo(world.spawn().index());
    }

    @Test
    void handlesThatWereNeverIssuedAreNotAlive() {
        world.despawn(world.spawn());

        for (Entity forged : List.of(
                Entity.NONE, new Entity(0, 2), new Entity(-1, 1), new Entity(Integer.MAX_VALUE, 1), new Entity(3, 0))) {
            assertThat(world.isAlive(forged)).isFalse();
            assertThat(world.has(forged, Stunned.class)).isFalse();
            world.defer(commands -> assertThat(commands.despawn(forged)).isFalse());
        }
    }

    @Test
    void theErrorForADeadEntitySaysWhoDespawnedItAndWhen() {
        Entity victim = world.spawn(new Stunned(1));
        Ticks.run(world, 3, SystemDef.of("Combat.reap", w -> w.despawn(victim)).every(2));

        assertThatThrownBy(() -> Ticks.run(world, 1, SystemDef.of("Motion.recover", w -> w.get(victim, Stunned.class))))
                .cause()
                .hasMessage(
                        "Motion.recover cannot read Stunned of Entity[0v1] at tick 4: Combat.reap despawned it at tick 2. Check isAlive first, or use find.");
    }

    @Test
    void theErrorForAnAbsentComponentListsWhatTheEntityHas() {
        Entity entity = world.spawn(new Position(0, 0), new Stunned(1));

        assertThatThrownBy(() -> world.get(entity, Velocity.class))
                .hasMessageContaining("Velocity")
                .hasMessageContaining("[Position, Stunned]");
    }

    @Test
    void aBundleStandsForItsComponents() {
        Soldier soldier = new Soldier(new Mover(new Position(1, 2), new Velocity(3, 4)), new Health(5));
        Entity entity = world.spawn(soldier, new Health(6));

        assertThat(world.get(entity, Soldier.class)).isEqualTo(new Soldier(soldier.mover(), new Health(6)));
        assertThat(world.query(Soldier.class).entities()).containsExactly(entity);
        world.remove(entity, Mover.class);
        assertThat(world.has(entity, Soldier.class)).isFalse();
        world.set(entity, soldier);
        assertThat(world.get(entity, Soldier.class)).isEqualTo(soldier);
    }

    @Test
    void aBadArgumentIsNamedAndChangesNothing() {
        record Plain(int value) {}
        long before = world.hash();

        assertThatThrownBy(() -> world.spawn(new Position(0, 0), new Plain(1)))
                .hasMessageContaining("Plain")
                .hasMessageContaining("@Component");
        assertThatThrownBy(() -> world.spawn("text")).hasMessageContaining("java.lang.String is not a known component");
        assertThatThrownBy(() -> world.spawn(new Wind(1))).hasMessageContaining("Wind is a @Resource");
        assertThatThrownBy(() -> world.setResource(new Position(0, 0)))
                .hasMessageContaining("Position is a @Component");
        assertThatThrownBy(() -> world.spawn(Frozen.class)).hasMessageContaining("new Frozen(");
        assertThatThrownBy(() -> world.spawn(new Position(0, 0), null)).hasMessageContaining("cannot be null");
        assertThatThrownBy(() -> world.spawn(new Mover(null, new Velocity(0, 0))))
                .hasMessageContaining("Mover.position");
        assertThatThrownBy(() -> world.spawn(new Health(1), new Health(2)))
                .hasMessageContaining("Health is given twice");
        assertThatThrownBy(() -> world.spawnBatch(-1, new Frozen())).hasMessageContaining("-1");
        assertThatThrownBy(() -> world.spawnBatch(Integer.MAX_VALUE, new Frozen()))
                .hasMessageContaining("at most");
        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void aBatchEqualsSpawningOneByOne() {
        World singly = new World();
        IntStream.range(0, 37).forEach(i -> singly.spawn(new Position(1, 2), new Name("same")));
        IntStream.range(0, 37).forEach(i -> singly.spawn(new Mover(new Position(i, 0), new Velocity(0, i))));

        world.spawnBatch(37, new Position(1, 2), new Name("same"));
        List<Entity> movers = world.spawnBatch(37, i -> new Mover(new Position(i, 0), new Velocity(0, i)));

        assertThat(world.hash()).isEqualTo(singly.hash());
        assertThat(world.get(movers.get(36), Position.class)).isEqualTo(new Position(36, 0));
    }

    @Test
    void aLookupFollowsEntitiesAsTheyMove() {
        MutLookup<Position> positions = world.lookup(Position.class);
        Entity entity = world.spawn(new Position(1, 1));
        world.spawnBatch(100, new Position(0, 0));
        world.set(entity, new Frozen());

        positions.set(
                entity,
                positions.find(entity).map(p -> new Position(p.x() + 1, 5)).orElseThrow());

        assertThat(world.get(entity, Position.class)).isEqualTo(new Position(2, 5));
        assertThatThrownBy(() -> positions.set(world.spawn(), new Position(0, 0)))
                .hasMessageContaining("Cannot replace Position");
    }

    @Test
    void aResourceIsSetReplacedAndRemoved() {
        assertThatThrownBy(() -> world.resource(Wind.class)).hasMessageContaining("no Wind resource");
        world.setResource(new Wind(1));
        world.setResource(new Wind(2));

        assertThat(world.resource(Wind.class)).isEqualTo(new Wind(2));
        assertThat(world.removeResource(Wind.class)).isTrue();
        assertThat(world.findResource(Wind.class)).isEmpty();
    }

    @Test
    void namesFollowRenamingDespawningAndRestoring() {
        Entity first = world.spawn(new Name("orc"));
        Entity second = world.spawn(new Name("orc"), new Disabled());
        Snapshot both = world.snapshot();
        assertThat(world.named("orc")).contains(first);

        world.set(first, new Name("chief"));
        assertThat(world.named("orc")).contains(second);
        assertThat(world.named("chief")).contains(first);
        world.despawn(second);
        assertThat(world.named("orc")).isEmpty();
        world.restore(both);
        assertThat(world.named("orc")).contains(first);
        assertThat(world.named("chief")).isEmpty();
    }

    @Test
    void aLinkResolvesOnlyInItsTargetsWorldAndNoticesDeath() {
        World scene = new World("scene");
        Entity drawn = scene.spawn(new Position(0, 0));
        Entity planet = world.spawn(Link.to(scene, drawn));
        Link link = world.get(planet, Link.class);

        assertThat(link.resolve(scene)).contains(drawn);
        assertThatThrownBy(() -> link.resolve(world)).hasMessageContaining("\"scene\"");
        assertThatThrownBy(() -> Link.to(world, planet)).hasMessageContaining("a name");
        scene.despawn(drawn);
        scene.spawn();
        assertThat(link.resolve(scene)).isEmpty();
        assertThat(world.isAlive(planet)).isTrue();
    }

    @Test
    void aMapperAndASpawnerDoWhatTheWorldsMethodsDo() {
        World plain = new World();
        World cached = new World();
        Mapper<Health> healths = cached.lookup(Health.class);
        Mapper<Stunned> stuns = cached.lookup(Stunned.class);
        Spawner<Mover> movers = cached.spawner(Mover.class);
        List<List<String>> heard = List.of(new ArrayList<>(), new ArrayList<>());
        List<Entity> entities = new ArrayList<>();
        Rng random = new Rng(8);
        for (int step = 0; step < 4000; step++) {
            if (step == 2000) {
                listen(plain, heard.get(0));
                listen(cached, heard.get(1));
            }
            Mover mover = new Mover(new Position(step, 0), new Velocity(0, step));
            Entity entity = entities.isEmpty() || random.chance(0.2) ? plain.spawn(mover) : random.pick(entities);
            if (!entities.contains(entity)) {
                assertThat(movers.spawn(mover)).isEqualTo(entity);
                entities.add(entity);
            }
            switch (plain.isAlive(entity) ? random.nextInt(5) : 2 + random.nextInt(3)) {
                case 0 -> {
                    plain.set(entity, new Health(step));
                    healths.put(entity, new Health(step));
                }
                case 1 -> {
                    plain.set(entity, new Stunned(step));
                    stuns.put(entity, new Stunned(step));
                }
                case 2 -> assertThat(healths.remove(entity)).isEqualTo(plain.remove(entity, Health.class));
                case 3 -> assertThat(stuns.remove(entity)).isEqualTo(plain.remove(entity, Stunned.class));
                default -> assertThat(cached.despawn(entity)).isEqualTo(plain.despawn(entity));
            }
            assertThat(stuns.find(entity)).isEqualTo(plain.find(entity, Stunned.class));
        }

        assertThat(cached.hash()).isEqualTo(plain.hash());
        assertThat(heard.get(1)).isNotEmpty().isEqualTo(heard.get(0));
    }

    private static void listen(World world, List<String> heard) {
        for (Class<?> type : List.of(Position.class, Stunned.class)) {
            world.hooks().onAdd(type, (entity, value, commands) -> heard.add("+" + entity + value));
            world.hooks().onRemove(type, (entity, value, commands) -> heard.add("-" + entity + value));
        }
    }

    @Test
    void aMapperAndASpawnerKeepTheWorldsChecks() {
        World checked = new World();
        Spawner<Mover> movers = checked.spawner(Mover.class);
        Mapper<Stunned> stuns = checked.lookup(Stunned.class);
        Mover mover = new Mover(new Position(0, 0), new Velocity(0, 0));
        Entity stale = movers.spawn(mover);
        checked.despawn(stale);
        Entity heir = movers.spawn(mover);
        stuns.put(heir, new Stunned(1));

        assertThat(stuns.remove(stale)).isFalse();
        assertThatThrownBy(() -> stuns.put(stale, new Stunned(2))).hasMessageContaining("despawned");
        assertThatThrownBy(() -> movers.spawn(new Mover(null, mover.velocity())))
                .hasMessageContaining("Mover.position");
        assertThatThrownBy(() -> checked.query().forEach(each -> movers.spawn(mover)))
                .hasMessageContaining("Commands");
        assertThatThrownBy(() -> checked.query().forEach(stuns::remove)).hasMessageContaining("Commands");
        assertThat(checked.query(Stunned.class).entities()).containsExactly(heir);
        assertThat(checked.entityCount()).isOne();
    }
}
