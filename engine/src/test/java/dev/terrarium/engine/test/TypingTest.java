package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.ButtonPress;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.TypedText;
import org.junit.jupiter.api.Test;

class TypingTest {
    private static final ButtonAction FIRE = ButtonAction.of("fire", Key.ENTER, Key.of('a'), Key.MOUSE_LEFT);

    private final Game game = new Game(0).players(1, 2).actions(FIRE).quitOn(Key.of('q'));
    private final Local local = game.local();
    private final EventReader<TypedText> typed = local.world().reader(TypedText.class);
    private final EventReader<ButtonPress> presses = local.world().reader(ButtonPress.class);

    private void tap(Key... keys) {
        for (Key key : keys) {
            game.press(KeyPress.of(key));
            game.release(key);
        }
    }

    private boolean fires() {
        game.tick();
        return game.world().resource(Players.class).first().isHeld(FIRE);
    }

    @Test
    void aTextFieldKeepsKeysFromActionsSeatsAndQuitting() {
        local.joinOn(FIRE).controller(1).bind(FIRE, Key.of('u'));
        local.setTyping(true);
        tap(Key.of('a'), Key.of('q'), Key.of('u'));

        assertThat(fires()).isFalse();
        assertThat(game.isOver()).isFalse();
        assertThat(local.controller(1).hasJoined()).isFalse();
        assertThat(presses.read()).isEmpty();
        assertThat(typed.read()).containsExactly(new TypedText(0, "aqu"));
    }

    @Test
    void theMouseStillWorksActions() {
        local.setTyping(true);
        tap(Key.MOUSE_LEFT);

        assertThat(fires()).isTrue();
    }

    @Test
    void theKeyThatEndsAFieldWorksNoActionUntilItIsPressedAgain() {
        local.setTyping(true);
        game.press(KeyPress.of(Key.ENTER));
        game.tick();
        local.setTyping(false);
        assertThat(fires()).isFalse();

        game.release(Key.ENTER);
        game.tick();
        tap(Key.ENTER);
        assertThat(fires()).isTrue();
    }

    @Test
    void backspaceKeepsItsPlaceAmongTheLettersOfOneTick() {
        tap(Key.BACKSPACE, Key.of('b'), new Key(0x1F600), Key.BACKSPACE, Key.of('c'));
        game.tick();
        TypedText edit = typed.read().get(0);

        assertThat(edit.applyTo("a😀")).isEqualTo("abc");
        assertThat(edit.applyTo("")).isEqualTo("bc");
    }

    @Test
    void aPressSaysWhetherItIsARepeat() {
        game.press(KeyPress.of(Key.ENTER));
        game.press(KeyPress.of(Key.ENTER));
        game.tick();

        assertThat(presses.read()).map(ButtonPress::repeats).containsExactly(false, true);
    }
}
