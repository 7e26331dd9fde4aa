package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.turns.Action;
import dev.terrarium.engine.turns.Actor;
import dev.terrarium.engine.turns.Blocking;
import dev.terrarium.engine.turns.Controlled;
import dev.terrarium.engine.turns.Turns;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** The keys of a game with no players. m opens a menu, Enter closes it, and d is the hero's death. */
class TypedAheadTest {
    @Resource
    enum Mode {
        PLAY,
        MENU
    }

    private final Game game = new Game(0).bind("close", Key.ENTER);
    private final World world = game.world();
    private final Entity hero = world.spawn(Actor.NORMAL, new Controlled());
    private final StringBuilder played = new StringBuilder();
    private Runnable onClosing = () -> {};

    private void start(UnaryOperator<SystemDef> placement) {
        world.setResource(Mode.PLAY);
        game.add(SystemDef.of("close", w -> {
                    if (w.resource(Input.class).isPressed("close")) {
                        w.setResource(Mode.PLAY);
                        onClosing.run();
                    }
                }))
                .add(placement.apply(Turns.loop(this::actionFor, (w, monster) -> Action.WAIT)));
    }

    private void start() {
        start(loop -> loop.inState(Mode.PLAY));
    }

    private Optional<Action> actionFor(World unused, Entity actor, KeyPress press) {
        played.append(press.key());
        if (press.key().equals(Key.of('m'))) {
            world.setResource(Mode.MENU);
        } else if (press.key().equals(Key.of('d'))) {
            world.despawn(actor);
        }
        return Optional.of(Action.WAIT);
    }

    /** Each string is typed within one tick. */
    private void type(String... ticks) {
        for (String keys : ticks) {
            keys.chars().forEach(code -> game.press(KeyPress.of(code == '\n' ? Key.ENTER : new Key(code))));
            game.releaseAll();
            game.tick();
        }
    }

    @Test
    void keysTypedInAMenuAreNotPlayed() {
        start();
        type("m", "l", "l", "l", "l", "l", "\n", "", "h");

        assertThat(played).hasToString("mh");
    }

    @Test
    void aKeyInTheFirstTickAfterAMenuIsPlayed() {
        start();
        type("m", "lllll\n", "h");

        assertThat(played).hasToString("mh");
    }

    @Test
    void keysTypedInAMenuThatTheGameBeginsWithAreNotPlayed() {
        start();
        world.setResource(Mode.MENU);
        type("l", "llll", "\n", "", "h");

        assertThat(played).hasToString("h");
    }

    @Test
    void keysRightBehindTheOneThatOpensAMenuAreNotPlayed() {
        start();
        type("mll", "\n", "", "h");

        assertThat(played).hasToString("mh");
    }

    @Test
    void keysThatWaitDoNotOutliveAMenu() {
        start();
        world.set(hero, new Blocking());
        type("ll");
        world.setResource(Mode.MENU);
        world.remove(hero, Blocking.class);
        type("", "\n", "", "h");

        assertThat(played).hasToString("h");
    }

    @Test
    void forgettingDropsTheKeysOfAMenuThatIsACondition() {
        start(loop -> loop.when(w -> w.resource(Mode.class) == Mode.PLAY));
        onClosing = () -> Turns.forgetKeys(world);
        type("m", "l", "llll", "\n", "", "h");

        assertThat(played).hasToString("mh");
    }

    @Test
    void keysDoNotOutliveTheHero() {
        start();
        type("dll", "l");
        world.spawn(Actor.NORMAL, new Controlled());
        type("", "h");

        assertThat(played).hasToString("dh");
    }
}
