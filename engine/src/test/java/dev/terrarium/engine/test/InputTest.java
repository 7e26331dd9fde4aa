package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Snapshot;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Pointer;
import dev.terrarium.engine.Position;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class InputTest {
    private static final Key A = Key.of('a');

    private final Game game = new Game(0).bind("left", Key.LEFT, A).bind("right", Key.RIGHT);

    private Input tick() {
        game.tick();
        return game.world().resource(Input.class);
    }

    private static String flags(Input input, String action) {
        return (input.isPressed(action) ? "P" : "-")
                + (input.isHeld(action) ? "H" : "-")
                + (input.isReleased(action) ? "R" : "-");
    }

    private void tap(Key key) {
        game.press(KeyPress.of(key));
        game.release(key);
    }

    @Test
    void aKeyIsPressedOnceHeldThroughItsRepeatsAndReleasedOnce() {
        game.press(KeyPress.of(A));
        assertThat(flags(tick(), "left")).isEqualTo("PH-");
        game.press(KeyPress.of(A));
        assertThat(flags(tick(), "left")).isEqualTo("-H-");
        game.release(A);
        assertThat(flags(tick(), "left")).isEqualTo("--R");
        assertThat(flags(tick(), "left")).isEqualTo("---");
    }

    @Test
    void eachTapWithinOneTickGetsATickOfItsOwn() {
        tap(A);
        tap(A);

        assertThat(List.of(flags(tick(), "left"), flags(tick(), "left"), flags(tick(), "left")))
                .containsExactly("PHR", "PHR", "---");
    }

    @Test
    void aFloodOfTapsNeitherLagsFarNorHoldsUpOtherKeys() {
        IntStream.range(0, 50).forEach(i -> tap(A));
        tap(Key.RIGHT);

        assertThat(tick().isPressed("right")).isTrue();
        assertThat(IntStream.range(0, 4).mapToObj(i -> tick().isPressed(A))).containsExactly(true, true, false, false);
    }

    @Test
    void aKeyThatWasDownInARestoredSnapshotDoesNotStick() {
        game.press(KeyPress.of(A));
        tick();
        Snapshot held = game.world().snapshot();
        game.release(A);
        tick();

        game.world().restore(held);

        assertThat(flags(tick(), "left")).isEqualTo("--R");
    }

    @Test
    void capsLockDoesNotChangeWhichKeyIsHeld() {
        game.press(KeyPress.of(Key.of('A')));
        assertThat(tick().axis("left", "right")).isEqualTo(-1);

        game.release(A);
        assertThat(tick().isReleased(Key.of('A'))).isTrue();
    }

    @Test
    void anActionIsReleasedWithItsLastKeyOrWhenTheFocusGoes() {
        game.press(KeyPress.of(A));
        game.press(KeyPress.of(Key.LEFT));
        tick();
        game.release(A);
        assertThat(flags(tick(), "left")).isEqualTo("-H-");

        game.releaseAll();
        assertThat(flags(tick(), "left")).isEqualTo("--R");
    }

    @Test
    void anActionCanBeReboundDuringPlayAndAnUnknownOneIsNamed() {
        game.world().setResource(tick().bind("left", Key.SPACE));
        tap(A);
        assertThat(tick().isPressed("left")).isFalse();
        tap(Key.SPACE);
        assertThat(tick().isPressed("left")).isTrue();

        assertThatThrownBy(() -> tick().isHeld("jump"))
                .hasMessageContaining("no action \"jump\". The game has [left, right]");
    }

    @Test
    void aClickIsSeenWhereItWasMadeThroughTheCamera() {
        game.pixels(200, 100).usePointer().world().spawn(new Position(1000, 500), new Camera(2));
        game.movePointer(new Position(120, 50));
        tap(Key.MOUSE_LEFT);
        game.movePointer(new Position(0, 0));

        assertThat(tick().isPressed(Key.MOUSE_LEFT)).isTrue();
        assertThat(game.world().resource(Pointer.class))
                .isEqualTo(new Pointer(new Position(1010, 500), new Position(120, 50)));
        tick();
        assertThat(game.world().resource(Pointer.class).inWorld()).isEqualTo(new Position(950, 475));
    }
}
