package dev.terrarium.examples.zombies;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.level.Level;
import dev.terrarium.engine.physics.Body;
import dev.terrarium.engine.physics.Collider;
import dev.terrarium.testing.TestGame;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ZombiesTest {
    private static final Path REPLAYS = Path.of("src/test/resources");

    private static TestGame in(String map) {
        return TestGame.start(Zombies.in(Level.ofText("test", map))).checkDeterminism();
    }

    private static <T> T of(TestGame game, Class<?> who, Class<T> component) {
        return game.world().get(game.world().query(who).first().orElseThrow(), component);
    }

    private static Outcome outcome(TestGame game) {
        return game.world().resource(Outcome.class);
    }

    @Test
    void thePlayerGainsThreeUpToSevenAndLosesFourFifthsEachTick() {
        TestGame game = in("s\n\n@").hold(Key.of('d'));

        List<Float> places = IntStream.range(0, 4)
                .mapToObj(
                        i -> of(game.step(1), Cast.Player.class, Position.class).x())
                .toList();

        assertThat(places).map(x -> Math.round(x * 10)).containsExactly(130, 182, 252, 322);
    }

    @Test
    void thePlayerCanLeanOnAWall() {
        TestGame game = in("s\n\n@ #").hold(Key.RIGHT).step(90);

        assertThat(of(game, Cast.Player.class, Position.class).x()).isBetween(20f, 30f);
    }

    @Test
    void aSurvivorCanBeShotHomeLikeABilliardBall() {
        TestGame game =
                in("@  s" + " ".repeat(18) + "=").hold(Key.RIGHT).step(8).release(Key.RIGHT);

        game.stepUntil(world -> outcome(game) == Outcome.WON, 200);

        assertThat(of(game, Cast.Player.class, Position.class).x()).isLessThan(100);
        assertThat(game.lines()).anyMatch(line -> line.contains("YOU WIN"));
    }

    @Test
    void aSurvivorCanBeEscortedFurtherThanAShotCarries() {
        TestGame game = in("@s" + " ".repeat(60) + "=").hold(Key.RIGHT);

        assertThat(outcome(game.step(260))).isEqualTo(Outcome.WON);
    }

    @Test
    void infectionComesFirstTheOutcomeStandsAndRRestarts() {
        TestGame game = in("s  =  z\n\n@");
        World world = game.world();
        Position zone = of(game, Cast.SafeZone.class, Position.class);
        world.query(Cast.Survivor.class).setAll(zone);
        world.query(Cast.Zombie.class).setAll(zone);

        assertThat(outcome(game.step(1))).isEqualTo(Outcome.LOST);
        assertThat(world.query(Cast.Zombie.class).count()).isEqualTo(2);
        world.spawn(new Cast.Survivor(), zone, Collider.box(1, 1));
        assertThat(outcome(game.step(5))).isEqualTo(Outcome.LOST);
        assertThat(outcome(game.type("r"))).isEqualTo(Outcome.PLAYING);
        assertThat(world.query(Cast.Zombie.class).count()).isOne();
    }

    @Test
    void nobodyEverLeavesTheRoom() {
        TestGame game = TestGame.start(3, Zombies.STANDARD);
        Rng random = new Rng(3);
        for (int turn = 0; turn < 400; turn++) {
            Key key = random.pick(List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN));
            game.hold(key).step(25).release(key);
            game.world()
                    .query(Body.class, Position.class)
                    .forEach(
                            Position.class,
                            (body, p) -> assertThat(List.of(p.x(), p.y())).allMatch(at -> at > 20 && at < 580));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"WON", "LOST"})
    void theKeptReplaysEndAsTheyDid(Outcome outcome) {
        Path file = REPLAYS.resolve("zombies-" + outcome.name().toLowerCase(Locale.ROOT) + ".replay");

        assertThat(outcome(TestGame.replay(file, Zombies.STANDARD))).isEqualTo(outcome);
    }

    @Test
    void aDiagonalPushesWithFullForceAlongBothAxes() {
        TestGame game = in("s\n\n@").hold(Key.RIGHT).hold(Key.DOWN).step(1);

        assertThat(of(game, Cast.Player.class, Position.class)).isEqualTo(new Position(13, 53));
    }
}
