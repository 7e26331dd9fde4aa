package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.physics.Body;
import dev.terrarium.engine.physics.Collider;
import dev.terrarium.engine.physics.Contacts;
import dev.terrarium.engine.physics.Physics;
import dev.terrarium.engine.physics.Space;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whole-number scenes, in which brute force is exact. */
class BroadPhaseTest {
    private record Rect(Entity entity, int x, int y, int halfWidth, int halfHeight, int layers, int mask) {
        boolean overlaps(Rect other) {
            return Math.abs(x - other.x) < halfWidth + other.halfWidth
                    && Math.abs(y - other.y) < halfHeight + other.halfHeight;
        }

        double distanceTo(int px, int py) {
            return Math.hypot(Math.max(0, Math.abs(px - x) - halfWidth), Math.max(0, Math.abs(py - y) - halfHeight));
        }
    }

    private static List<Rect> scene(World world, Rng random) {
        int spread = random.pick(List.of(1, 30, 300, 3000));
        IntSupplier size = () -> random.nextInt(1, random.chance(0.03) ? 2000 : 12);
        IntSupplier place = () -> random.chance(0.01) ? 1_000_000 : random.nextInt(-spread, spread);
        return IntStream.range(0, random.nextInt(300))
                .mapToObj(i -> {
                    Rect rect = new Rect(
                            world.spawn(),
                            place.getAsInt(),
                            place.getAsInt(),
                            size.getAsInt(),
                            size.getAsInt(),
                            random.nextInt(1, 4),
                            random.nextInt(1, 4));
                    world.set(rect.entity, new Position(rect.x, rect.y));
                    world.set(
                            rect.entity,
                            Collider.box(2 * rect.halfWidth, 2 * rect.halfHeight)
                                    .withLayers(rect.layers, rect.mask));
                    if (random.chance(0.5)) world.set(rect.entity, new Body());
                    return rect;
                })
                .toList();
    }

    @Property(tries = 150, seed = "6")
    void detectionFindsExactlyThePairsThatBruteForceFindsInOrder(@ForAll long seed) {
        World world = new World();
        List<Rect> rects = scene(world, new Rng(seed));
        world.spawn(new Position(Float.NaN, 0), Collider.box(9, 9));

        new Schedule().add(Physics.DETECT).run(world);

        assertThat(world.resource(Contacts.class).all().stream()
                        .map(contact -> List.of(contact.self(), contact.other()))
                        .toList())
                .isEqualTo(rects.stream()
                        .flatMap(a -> rects.stream()
                                .filter(b -> !a.equals(b)
                                        && a.overlaps(b)
                                        && (a.layers & b.mask) != 0
                                        && (b.layers & a.mask) != 0)
                                .map(b -> List.of(a.entity, b.entity)))
                        .toList());
    }

    @Property(tries = 150, seed = "6")
    void queriesAgreeWithBruteForce(@ForAll long seed) {
        World world = new World();
        Rng random = new Rng(seed);
        List<Rect> rects = scene(world, random).stream()
                .filter(rect -> (rect.layers & 1) != 0)
                .toList();
        Rect probe = new Rect(
                Entity.NONE,
                random.nextInt(-99, 99),
                random.nextInt(-99, 99),
                random.nextInt(1, 50),
                random.nextInt(1, 50),
                0,
                0);
        Position centre = new Position(probe.x, probe.y);
        Function<Predicate<Rect>, List<Entity>> those =
                test -> rects.stream().filter(test).map(Rect::entity).toList();

        Space space = Space.of(world);

        assertThat(space.at(centre, 1)).isEqualTo(those.apply(rect -> rect.distanceTo(probe.x, probe.y) == 0));
        assertThat(space.inBox(centre, 2 * probe.halfWidth, 2 * probe.halfHeight, 1))
                .isEqualTo(those.apply(probe::overlaps));
        assertThat(space.within(centre, 40.5f, 1))
                .isEqualTo(those.apply(rect -> rect.distanceTo(probe.x, probe.y) <= 40.5));
        assertThat(space.nearest(centre, Float.POSITIVE_INFINITY, 1, entity -> true)
                        .map(Space.Hit::entity))
                .isEqualTo(rects.stream()
                        .min(Comparator.comparingDouble(rect -> (float) rect.distanceTo(probe.x, probe.y)))
                        .map(Rect::entity));
    }
}
