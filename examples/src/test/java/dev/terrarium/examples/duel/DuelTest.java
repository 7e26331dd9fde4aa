package dev.terrarium.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Rotation;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.Vec2;
import dev.terrarium.engine.Velocity;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.testing.TestGame;
import org.junit.jupiter.api.Test;

class DuelTest {
    private final TestGame game = TestGame.start(new Duel()).step(1);

    private void begin() {
        game.tap(Key.SPACE).step(1);
    }

    private <T> T of(int seat, Class<T> component) {
        World world = game.world();
        Entity ship = world.query(Duel.Ship.class).entities().stream()
                .filter(each -> world.get(each, Seat.class).index() == seat)
                .findFirst()
                .orElseThrow();
        return world.get(ship, component);
    }

    /** The sky shows between the words. */
    private String screen() {
        return String.join("\n", game.lines()).replaceAll("[▀▄█]", " ");
    }

    private void winAsTheFirstPlayer() {
        begin();
        for (int tick = 0; tick < 600; tick++) {
            Vec2 way = of(0, Position.class).vectorTo(of(1, Position.class));
            float turn = way.rotated(-of(0, Rotation.class).radians()).angle();
            game.player(0).tilt(Duel.TURN, 5 * turn).hold(Duel.FIRE);
            game.step(1);
        }
        game.player(0).tilt(Duel.TURN, 0).release(Duel.FIRE);
    }

    @Test
    void theFirstScreenTeachesTheGoalAndTheKeysAndWaits() {
        game.step(60);

        assertThat(screen()).contains("first to 5 hits", "AWD and Space", "arrows and Enter");
        assertThat(game.world().time().tick()).isEqualTo(1);
    }

    @Test
    void twoPlayersShareTheKeyboard() {
        begin();
        game.hold(Key.of('d')).hold(Key.UP).step(30);

        assertThat(of(0, Rotation.class).radians()).isCloseTo(2, within(0.01f));
        assertThat(of(0, Velocity.class)).isEqualTo(Velocity.ZERO);
        assertThat(of(1, Rotation.class).radians()).isEqualTo((float) Math.PI);
        assertThat(of(1, Velocity.class).dx()).isLessThan(-100);
    }

    @Test
    void aFingerKeepsItsShipWhenAnotherIsLifted() {
        DevicePort screen = Host.of(game.game()).devices();
        screen.touch(7, 0.5f, 0.1f);
        screen.touch(8, 0.9f, 0.1f);
        game.step(4);
        screen.lift(7);
        Players oneLifted = game.step(2).world().resource(Players.class);
        screen.lift(8);
        Players bothLifted = game.step(2).world().resource(Players.class);

        assertThat(oneLifted.all()).map(player -> player.isHeld(Duel.THRUST)).containsExactly(false, true);
        assertThat(bothLifted.all()).map(player -> player.axis(Duel.TURN)).containsOnly(0f);
    }

    @Test
    void fiveHitsWinAndNoMoreCount() {
        winAsTheFirstPlayer();

        assertThat(of(0, Duel.Ship.class).score()).isEqualTo(5);
        assertThat(of(1, Duel.Ship.class).score()).isZero();
        assertThat(screen()).contains("Player 1 wins!");
    }

    @Test
    void aRematchStartsAfresh() {
        winAsTheFirstPlayer();
        assertThat(screen()).contains("wins!");
        game.tap(Key.of('r')).step(2);

        assertThat(screen()).contains("Player 1: 0", "Player 2: 0").doesNotContain("wins");
    }

    @Test
    void noStrayKeyEndsAMatch() {
        begin();
        game.hold(Key.of('w')).step(30).type("xqr");

        assertThat(game.game().isOver()).isFalse();
        assertThat(of(0, Position.class).x()).isGreaterThan(120);
    }

    @Test
    void xQuitsFromThePauseScreen() {
        begin();
        game.tap(Key.ESCAPE).step(1).type("x");

        assertThat(game.game().isOver()).isTrue();
    }

    @Test
    void aThirdPlayerJoinsByFiringAndTakesTheirShipOnLeaving() {
        begin();
        game.player(2).tap(Duel.FIRE);
        assertThat(game.step(2).world().query(Duel.Ship.class).count()).isEqualTo(3);

        game.player(2).leave();
        assertThat(game.step(2).world().query(Duel.Ship.class).count()).isEqualTo(2);
    }
}
