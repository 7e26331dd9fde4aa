package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Quit;
import dev.terrarium.engine.port.SeatInput;
import dev.terrarium.engine.run.Runner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Events reach the local side once, also when a tick is run again with other input, as after a wrong prediction. */
class CrossingTest {
    private static final ButtonAction FIRE = ButtonAction.of("fire");
    private static final List<SeatInput> IDLE = List.of(new SeatInput(0, Map.of(), Set.of()));
    private static final List<SeatInput> FIRING = List.of(new SeatInput(0, Map.of(), Set.of("fire")));

    @Event
    record Bang() {}

    @Event
    record Score() {}

    private final Game game = new Game(0).actions(FIRE).add(CrossingTestSystems.FIRE);
    private final Local local = game.local().hear(Bang.class).hearConfirmed(Score.class);
    private final Runner runner = Runner.plain(game);
    private final EventReader<Bang> bangs = local.world().reader(Bang.class);
    private final EventReader<Score> scores = local.world().reader(Score.class);
    private final List<Object> heard = new ArrayList<>();

    @PerWorld
    static void fire(Players players, EventWriter<Bang> bangs, EventWriter<Score> scores) {
        if (players.first().isPressed(FIRE)) {
            bangs.send(new Bang());
            scores.send(new Score());
        }
    }

    @BeforeEach
    void leaveThreeTicksUnconfirmed() {
        runner.rollback().keep(3);
    }

    private void beat(int beats) {
        for (int i = 0; i < beats; i++) {
            runner.beat();
            bangs.forEach(heard::add);
            scores.forEach(heard::add);
        }
    }

    private void correct(List<List<SeatInput>> ticks) {
        var next = ticks.iterator();
        runner.rollback().runAgain(ticks.size(), input -> input.withPlayers(next.next(), List.of()));
    }

    @Test
    void oneKindComesAtOnceAndTheOtherWhenItsTickIsConfirmed() {
        local.controller(0).tap(FIRE);
        beat(3);
        assertThat(heard).containsExactly(new Bang());

        beat(1);
        assertThat(heard).containsExactly(new Bang(), new Score());
    }

    @Test
    void anEventThatIsTakenBackIsNeverConfirmed() {
        local.controller(0).tap(FIRE);
        beat(2);
        correct(List.of(IDLE, IDLE));
        beat(10);

        assertThat(heard).containsExactly(new Bang());
    }

    @Test
    void anEventThatACorrectionMovesIsStillHeardOnce() {
        local.controller(0).tap(FIRE);
        beat(2);
        correct(List.of(IDLE, FIRING));
        beat(10);

        assertThat(heard).containsExactly(new Bang(), new Score());
    }

    @Test
    void anEventThatOnlyACorrectionBringsIsHeard() {
        beat(2);
        correct(List.of(FIRING, IDLE));
        beat(10);

        assertThat(heard).containsExactly(new Bang(), new Score());
    }

    @Test
    void anEventThatWasTakenBackLongAgoHidesNoLaterOne() {
        local.controller(0).tap(FIRE);
        beat(1);
        correct(List.of(IDLE));
        beat(30);
        local.controller(0).tap(FIRE);
        beat(1);

        assertThat(heard).containsExactly(new Bang(), new Bang());
    }

    @Test
    void aGameThatEndsOnlyInATickThatIsRunAgainEndsOnceThatIsConfirmed() {
        game.add(SystemDef.of("end", world -> world.send(new Quit()))
                .when(world -> world.resource(Players.class).first().isPressed(FIRE)));
        beat(1);
        correct(List.of(FIRING));
        beat(2);
        assertThat(game.isOver()).isFalse();

        beat(1);
        assertThat(game.isOver()).isTrue();
    }

    @Test
    void aTypeCannotBeHeardTwice() {
        assertThatThrownBy(() -> local.hearConfirmed(Bang.class))
                .hasMessageContaining("Bang crosses to the local side already");
    }
}
