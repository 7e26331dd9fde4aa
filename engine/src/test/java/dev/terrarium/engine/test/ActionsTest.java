package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.terrarium.ecs.PerWorld;
import dev.terrarium.engine.Actions;
import dev.terrarium.engine.AxisAction;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Controller;
import dev.terrarium.engine.DirectionAction;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Gamepad;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Vec2;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.DevicePort;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ActionsTest {
    private static final ButtonAction JUMP = ButtonAction.of("jump", Key.SPACE, Key.of('z'), Gamepad.RIGHT_TRIGGER);
    private static final AxisAction RUN = AxisAction.horizontal("run");
    private static final DirectionAction MOVE = DirectionAction.usual("move");

    private final Game game = new Game(0).actions(JUMP, RUN, MOVE);
    private final DevicePort devices = Host.of(game).devices();

    private Actions tick() {
        game.tick();
        return game.world().resource(Players.class).first();
    }

    private void hold(Key key) {
        game.press(KeyPress.of(key));
    }

    private void lean(float x, float y) {
        devices.gamepad(7, new float[] {x, y}, new float[0]);
    }

    @Test
    void aButtonIsPressedForOneTickHeldUntilItComesUpAndThenReleased() {
        hold(Key.SPACE);
        List<Actions> ticks = new ArrayList<>(List.of(tick(), tick()));
        game.release(Key.SPACE);
        ticks.addAll(List.of(tick(), tick()));

        assertThat(ticks).map(each -> each.isPressed(JUMP)).containsExactly(true, false, false, false);
        assertThat(ticks).map(each -> each.isHeld(JUMP)).containsExactly(true, true, false, false);
        assertThat(ticks).map(each -> each.isReleased(JUMP)).containsExactly(false, false, true, false);
    }

    @Test
    void aTapBetweenTwoTicksIsNotLost() {
        hold(Key.SPACE);
        game.release(Key.SPACE);

        assertThat(tick().pressure(JUMP)).isEqualTo(1);
        assertThat(tick().isHeld(JUMP)).isFalse();
    }

    @Test
    void oppositeKeysCancel() {
        hold(Key.LEFT);
        assertThat(tick().axis(RUN)).isEqualTo(-1);
        hold(Key.of('d'));
        assertThat(tick().axis(RUN)).isZero();
    }

    @Test
    void twoKeysTogetherAreNoFasterThanOne() {
        hold(Key.RIGHT);
        hold(Key.UP);
        Vec2 way = tick().direction(MOVE);

        assertThat(way.length()).isBetween(0.98f, 1f);
        assertThat(way.x()).isEqualTo(-way.y()).isPositive();
    }

    @Test
    void aKeyWithControlIsAShortcutAndWorksNoAction() {
        game.press(new KeyPress(Key.of('z'), false, true, false));

        assertThat(tick().isHeld(JUMP)).isFalse();
    }

    @Test
    void aStickInItsDeadZoneIsAtRest() {
        lean(0.13f, -0.13f);

        assertThat(tick().direction(MOVE)).isEqualTo(Vec2.ZERO);
    }

    @Test
    void aStickRisesEvenlyFromTheEdgeOfItsDeadZone() {
        game.local().deadZone(0.5f);
        lean(0.75f, 0);

        assertThat(tick().axis(RUN)).isCloseTo(0.5f, within(0.01f));
    }

    @Test
    void aTriggerGivesItsPressure() {
        devices.gamepad(7, new float[0], new float[] {0, 0, 0, 0, 0, 0, 0, 0.6f});

        assertThat(tick().pressure(JUMP)).isCloseTo(0.5f, within(0.01f));
    }

    @Test
    void anUnpluggedGamepadLetsGo() {
        lean(1, 0);
        assertThat(tick().axis(RUN)).isEqualTo(1);
        devices.unplug(7);

        assertThat(tick().axis(RUN)).isZero();
        assertThat(game.local().controller(0).hasGamepad()).isFalse();
    }

    @Test
    void bindingKeysLeavesTheGamepadsControls() {
        Controller player = game.local().controller(0).bind(JUMP, Key.ENTER);

        assertThat(player.controlsOf(JUMP)).containsExactly(Key.ENTER, Gamepad.RIGHT_TRIGGER);
        assertThat(player.resetBindings().controlsOf(JUMP)).contains(Key.SPACE);
    }

    @Test
    void bindingsAreNoPartOfTheHash() {
        Game other = new Game(0).actions(JUMP, RUN, MOVE);
        other.local().controller(0).bind(JUMP, Key.ENTER);
        other.press(KeyPress.of(Key.ENTER));
        other.tick();
        hold(Key.SPACE);

        assertThat(tick().isPressed(JUMP)).isTrue();
        assertThat(game.hash()).isEqualTo(other.hash());
    }

    @Test
    void aPlaceIsLabelledAsTheLayoutHasIt() {
        devices.label('w', 'z');

        assertThat(game.local().labelOf(Key.at('w'))).isEqualTo("Z");
    }

    @Test
    void twoActionsCannotShareAName() {
        assertThatThrownBy(() -> game.actions(ButtonAction.of("run")))
                .hasMessageContaining("another action named \"run\"");
    }

    @Test
    void anActionThatWasNeverAddedCannotBeBound() {
        assertThatThrownBy(() -> game.local().controller(0).bind(ButtonAction.of("duck"), Key.DOWN))
                .hasMessageContainingAll("no action \"duck\"", "game.actions");
    }

    @PerWorld
    static void peek(Input input) {}

    @Test
    void aSystemOfTheSimulationThatTakesKeysIsToldWhereTheyAre() {
        game.add(ActionsTestSystems.PEEK);

        assertThatThrownBy(game::tick).hasMessageContainingAll("ActionsTest.peek takes Input", "local side");
    }
}
