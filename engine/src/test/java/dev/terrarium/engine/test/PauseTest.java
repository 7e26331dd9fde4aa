package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Fade;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Players;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PauseTest {
    private static final ButtonAction FIRE = ButtonAction.of("fire", Key.SPACE);

    @Resource
    enum Phase {
        PLAYING,
        PAUSED
    }

    @Component
    record Dazed() {}

    private final Game game = new Game(0).actions(FIRE).pauseIn(Phase.PAUSED);
    private final World world = game.world();
    private final Entity fading = world.spawn(Fade.away(10));
    private final Entity dazed = world.spawn();

    @BeforeEach
    void begin() {
        world.setResource(Phase.PLAYING);
        world.setFor(dazed, new Dazed(), 10);
    }

    private void tick(int ticks) {
        IntStream.range(0, ticks).forEach(i -> game.tick());
    }

    private void pause(boolean byState, boolean paused) {
        if (byState) {
            world.setResource(paused ? Phase.PAUSED : Phase.PLAYING);
        } else {
            game.local().setPaused(paused);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fadesAndTimersWaitAndThenGoOnWhereTheyWere(boolean byState) {
        tick(4);
        pause(byState, true);
        tick(100);
        pause(byState, false);
        tick(4);
        assertThat(List.of(world.isAlive(fading), world.has(dazed, Dazed.class)))
                .containsOnly(true);

        tick(4);
        assertThat(List.of(world.isAlive(fading), world.has(dazed, Dazed.class)))
                .containsOnly(false);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void otherWorldsWaitAndTheLocalSideGoesOn(boolean byState) {
        World other = game.addWorld("other", new Schedule());
        Entity spark = game.local().world().spawn(Fade.away(10));
        tick(1);
        pause(byState, true);
        tick(20);

        assertThat(other.time().tick()).isEqualTo(1);
        assertThat(game.local().world().isAlive(spark)).isFalse();
    }

    @Test
    void onlySystemsThatAreMeantForThePauseRunInIt() {
        List<String> ran = new ArrayList<>();
        game.add(
                SystemDef.of("play", w -> ran.add("play")),
                SystemDef.of("menu", w -> ran.add("menu")).inState(Phase.PAUSED),
                SystemDef.of("enter", w -> ran.add("enter")).onEnter(Phase.PAUSED),
                SystemDef.of("always", w -> ran.add("always")).evenWhenPaused());
        pause(true, true);
        tick(1);

        assertThat(ran).containsExactly("enter", "menu", "always");
    }

    @Test
    void aLocalPauseLeavesTheHashAlone() {
        tick(1);
        long hash = game.hash();
        pause(false, true);
        tick(5);

        assertThat(game.hash()).isEqualTo(hash);
    }

    @Test
    void aButtonThatWentDownDuringThePauseStaysOutOfTheGame() {
        tick(1);
        pause(false, true);
        game.press(KeyPress.of(Key.SPACE));
        tick(1);
        pause(false, false);
        tick(2);

        assertThat(world.resource(Players.class).first().isHeld(FIRE)).isFalse();
    }

    @Test
    void aTapDuringThePauseDoesNotHideAHoldRightAfterIt() {
        tick(1);
        pause(false, true);
        game.local().controller(0).tap(FIRE);
        tick(1);
        pause(false, false);
        game.press(KeyPress.of(Key.SPACE));
        tick(1);

        assertThat(world.resource(Players.class).first().isHeld(FIRE)).isTrue();
    }
}
