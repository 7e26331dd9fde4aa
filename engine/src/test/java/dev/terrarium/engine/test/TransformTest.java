package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Follow;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.LocalTransform;
import dev.terrarium.engine.Maths;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Scale;
import dev.terrarium.engine.Velocity;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TransformTest {
    private final Game game = new Game(0);
    private final World world = game.world();

    private Entity child(Entity parent, LocalTransform local) {
        Entity child = world.spawn(local);
        world.setParent(child, parent);
        return child;
    }

    private List<Integer> at(Entity entity) {
        Position position = world.get(entity, Position.class);
        return List.of(Math.round(position.x()), Math.round(position.y()));
    }

    @Test
    void offsetsAreTurnedAndScaledByEveryAncestor() {
        Entity root = world.spawn(new Position(100, 100), new Scale(2));
        Entity arm = child(root, LocalTransform.at(10, 0).withRotation((float) Math.PI / 2));
        Entity hand = child(arm, LocalTransform.at(5, 0).withScale(3));

        game.tick();

        assertThat(List.of(at(arm), at(hand))).containsExactly(List.of(120, 100), List.of(120, 110));
        assertThat(world.get(hand, Scale.class).factor()).isEqualTo(6);
    }

    @Test
    void anUnchangedSubtreeIsSkipped() {
        Entity root = world.spawn(Position.ORIGIN);
        Entity still = child(child(root, LocalTransform.at(1, 0)), LocalTransform.at(1, 0));
        Entity moving = child(root, LocalTransform.at(0, 1));
        game.tick();

        // Only a visit would put this right again.
        world.set(still, new Position(-7, -7));
        world.set(moving, LocalTransform.at(0, 2));
        game.tick();
        assertThat(List.of(at(still), at(moving))).containsExactly(List.of(-7, -7), List.of(0, 2));

        world.set(root, new Position(10, 0));
        game.tick();
        assertThat(at(still)).containsExactly(12, 0);
    }

    @Test
    void aFollowerOfAChildBringsItsOwnChildrenInTheSameTickAndSurvivesNaN() {
        Entity ship = world.spawn(new Position(Float.NaN, 0));
        Entity camera = world.spawn(Position.ORIGIN, new Follow(child(ship, LocalTransform.at(1, 0)), 1));
        Entity backdrop = child(camera, LocalTransform.at(0, 5));
        game.tick();

        world.set(ship, new Position(10, 0));
        game.tick();

        assertThat(at(backdrop)).containsExactly(11, 5);
    }

    @Test
    void aVeryDeepChainIsPlaced() {
        Entity tip = world.spawn(Position.ORIGIN);
        for (int i = 0; i < 100_000; i++) {
            tip = child(tip, LocalTransform.at(1, 0));
        }

        game.tick();

        assertThat(at(tip)).containsExactly(100_000, 0);
    }

    @Property(tries = 200, seed = "4")
    void afterAnyEditsEachPositionIsItsParentsPlusItsOffset(@ForAll long seed) {
        Game fresh = new Game(0);
        World tree = fresh.world();
        List<Entity> all = tree.spawnBatch(8, Position.ORIGIN);
        Rng random = new Rng(seed);
        for (int step = 0; step < 60; step++) {
            Entity entity = random.pick(all);
            Entity other = random.pick(all);
            switch (random.nextInt(6)) {
                case 0, 1 -> tree.set(entity, LocalTransform.at(random.nextInt(9), 0));
                case 2 -> tree.remove(entity, LocalTransform.class);
                case 3 -> tree.removeParent(entity);
                case 4 ->
                    tree.set(
                            entity,
                            tree.has(entity, LocalTransform.class)
                                    ? new Velocity(0, 0)
                                    : new Position(random.nextInt(99), 0));
                default -> {
                    if (!entity.equals(other) && !tree.descendants(entity).contains(other))
                        tree.setParent(entity, other);
                }
            }
            if (random.chance(0.4)) {
                fresh.tick();
                tree.query(LocalTransform.class)
                        .forEach(
                                LocalTransform.class,
                                (each, local) -> assertThat(
                                                tree.get(each, Position.class).x())
                                        .isEqualTo(local.x()
                                                + tree.parent(each)
                                                        .map(parent -> tree.get(parent, Position.class)
                                                                .x())
                                                        .orElse(0f)));
            }
        }
    }

    @Property(tries = 2000, seed = "5")
    void sineAndCosineAgreeWithTheJdks(
            @ForAll @net.jqwik.api.constraints.FloatRange(min = -1e6f, max = 1e6f) float radians) {
        assertThat(Math.abs(Maths.sin(radians) - Math.sin(radians))).isLessThan(1e-7);
        assertThat(Math.abs(Maths.cos(radians) - Math.cos(radians))).isLessThan(1e-7);
    }
}
