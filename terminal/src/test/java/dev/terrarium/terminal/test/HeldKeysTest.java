package dev.terrarium.terminal.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.host.Host;
import dev.terrarium.terminal.input.HeldKeys;
import dev.terrarium.terminal.input.TerminalEvent.KeyDown;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeldKeysTest {
    private final Game game = new Game(0);
    private final HeldKeys keys = new HeldKeys(Host.of(game).devices());

    /** One character for each 50 ms: k where the terminal sends the key. The result has P for pressed and h for held. */
    private String play(String timeline) {
        StringBuilder seen = new StringBuilder();
        for (int i = 0; i < timeline.length(); i++) {
            if (timeline.charAt(i) != '.') keys.typed(KeyPress.of(Key.of(timeline.charAt(i))), i * 50_000_000L);
            keys.expire(i * 50_000_000L);
            game.tick();
            Input input = game.world().resource(Input.class);
            seen.append(input.isPressed(Key.of('k')) ? 'P' : input.isHeld(Key.of('k')) ? 'h' : '.');
        }
        return seen.toString();
    }

    @ParameterizedTest
    @CsvSource({"k....., Phhh..", "kkkKKK..., Phhhhhh..", "k..k....., PhhPhhh.."})
    void aTapIsHeldBrieflyRepeatsKeepItHeldAndASecondTapIsAPress(String sent, String seen) {
        assertThat(play(sent)).isEqualTo(seen);
    }

    @Test
    void aSecondTapThatComesAsFastAsARepeatDoesNotCutTheFirstShort() {
        assertThat(play("kk....")).isEqualTo("Phhh..");
    }

    @Test
    void aKeyWhoseCharacterChangesWithShiftIsStillReleased() {
        keys.down(KeyDown.of('.', KeyPress.of(Key.of('.'))));
        keys.down(KeyDown.of('.', KeyPress.of(Key.of('>'))));
        keys.up('.');
        game.tick();

        assertThat(game.world().resource(Input.class).down()).isEmpty();
    }
}
