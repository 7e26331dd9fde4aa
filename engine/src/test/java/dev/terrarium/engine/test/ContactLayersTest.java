package dev.terrarium.engine.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.GameSnapshot;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Velocity;
import dev.terrarium.engine.physics.Body;
import dev.terrarium.engine.physics.Collider;
import dev.terrarium.engine.physics.Contact;
import dev.terrarium.engine.physics.ContactLayers;
import dev.terrarium.engine.physics.Contacts;
import dev.terrarium.engine.physics.Crowd;
import dev.terrarium.engine.physics.Physics;
import dev.terrarium.engine.physics.TileShapes;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ContactLayersTest {
    private final Arena arena = new Arena(Physics.topDown());
    private final World world = arena.world;

    @Resource
    record Kept(List<Contact> contacts) {}

    @Component
    record Pressure(float sum) {}

    @PerEntity
    static Pressure feel(Entity self, Contacts contacts) {
        float sum = 0;
        for (Contact contact : contacts.of(self)) {
            sum += contact.overlapX();
        }
        return new Pressure(sum);
    }

    private void twoThatDriftApart() {
        world.spawn(Position.ORIGIN, Collider.box(50, 50));
        world.spawn(Position.ORIGIN, Collider.box(50, 50), new Velocity(60, 0));
        arena.run(3);
    }

    @Test
    void onlyPairsWithAWantedLayerHaveContacts() {
        world.setResource(new ContactLayers(2));
        List<Entity> horde = world.spawnBatch(100, Position.ORIGIN, Collider.circle(5));
        Entity ground = arena.tiles("#");
        Entity hero = world.spawn(Position.ORIGIN, Collider.circle(5).withLayers(2, -1));

        arena.run(1);

        assertThat(arena.contacts(hero))
                .hasSize(101)
                .last()
                .extracting(Contact::other)
                .isEqualTo(ground);
        assertThat(arena.contacts(horde.get(0))).map(Contact::other).containsExactly(hero);
    }

    @Test
    void aHeapWhoseLayersNeverMeetHasNoPairs() {
        world.spawnBatch(
                30_000, i -> Prefab.of(Position.ORIGIN, Collider.circle(5).withLayers(1 << i % 3, 1 << (i + 1) % 3)));

        arena.run(1);

        assertThat(world.resource(Contacts.class).all()).isEmpty();
    }

    @Test
    void aSnapshotKeepsItsContacts() {
        twoThatDriftApart();
        long hash = arena.game.hash();
        GameSnapshot snapshot = arena.game.snapshot();

        for (int i = 0; i < 2; i++) {
            arena.run(5);
            arena.game.restore(snapshot);
            assertThat(arena.game.hash()).isEqualTo(hash);
        }
    }

    @Test
    void aResourceKeepsTheContactsThatItWasGiven() {
        twoThatDriftApart();
        List<Contact> copy = List.copyOf(world.resource(Contacts.class).all());
        world.setResource(new Kept(world.resource(Contacts.class).all()));

        arena.run(5);

        assertThat(world.resource(Kept.class).contacts()).isEqualTo(copy);
    }

    @Test
    void aListThatIsHeldTooLongSaysSo() {
        twoThatDriftApart();
        List<Contact> held = world.resource(Contacts.class).all();

        arena.run(1);

        assertThatThrownBy(() -> held.get(0)).hasMessageContaining("use List.copyOf");
    }

    @Test
    void withoutTheResourceAListLastsForGood() {
        world.removeResource(ContactLayers.class);
        twoThatDriftApart();
        List<Contact> held = world.resource(Contacts.class).all();

        arena.run(5);

        assertThat(held.get(0).overlapX()).isCloseTo(47, within(1e-3f));
    }

    /**
     * What the JIT removes depends on the other games that it has seen, and on when its threads get a core. So this runs as a game does, in a JVM of
     * its own, and that compiles each method before it goes on.
     */
    @Test
    void aSteadyTickMakesNoGarbageForEachContact() throws Exception {
        Process jvm = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xbatch",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ContactLayersTest.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(jvm.getInputStream().readAllBytes(), UTF_8);

        assertThat(jvm.waitFor()).as(output).isZero();
    }

    public static void main(String[] args) {
        new ContactLayersTest().assertASteadyTickMakesNoGarbage();
    }

    private void assertASteadyTickMakesNoGarbage() {
        arena.game.add(ContactLayersTestSystems.FEEL);
        Rng random = new Rng(1);
        arena.tiles(IntStream.range(0, 22)
                .mapToObj(row -> row % 21 == 0 ? "#".repeat(22) : "#" + " ".repeat(20) + "#")
                .toArray(String[]::new));
        world.remove(world.query(TileShapes.class).single(), TileShapes.class);
        world.spawnBatch(
                4000,
                i -> Prefab.of(
                        new Position(random.nextFloat(30, 320), random.nextFloat(30, 320)),
                        new Velocity(random.nextFloat(-30, 30), random.nextFloat(-30, 30)),
                        Collider.circle(2.5f),
                        i % 2 == 0 ? new Body() : new Crowd(1),
                        new Pressure(0)));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        // The JIT has to remove the records first, and may take 5,000 calls to compile what runs once a tick.
        long least = Long.MAX_VALUE;
        for (int tick = 0; tick < 15_000 && least > 8000; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            arena.run(1);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(world.resource(Contacts.class).all()).hasSizeGreaterThan(8000);
        assertThat(least).isLessThanOrEqualTo(8000);
    }
}
