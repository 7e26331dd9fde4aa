package dev.terrarium.testing.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.Direction;
import dev.terrarium.engine.turns.Action;
import dev.terrarium.engine.turns.Actor;
import dev.terrarium.engine.turns.Blocking;
import dev.terrarium.engine.turns.Controlled;
import dev.terrarium.engine.turns.Turns;
import dev.terrarium.save.Saves;
import dev.terrarium.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What becomes of the orders and keys that wait for a turn, in saves, replays, rollbacks and rewinds. */
class WaitingOrdersTest {
    /** A step that takes ten ticks to show. */
    @Event
    record Stride(Seat seat, Direction direction, boolean runs) implements Order, Action {
        @Override
        public Result perform(World world, Entity actor) {
            world.set(actor, world.get(actor, Cell.class).step(direction));
            world.setFor(actor, new Blocking(), 10);
            return runs ? Result.DONE.again() : Result.DONE;
        }
    }

    private static final Stride EAST = new Stride(Seat.FIRST, Direction.EAST, false);
    private static final Stride SOUTH = new Stride(Seat.FIRST, Direction.SOUTH, false);
    private static final Stride RUN = new Stride(Seat.FIRST, Direction.EAST, true);

    private static final Plugin ORDERED =
            game -> addHero(game.players(1, 1).add(Turns.loop((world, monster) -> Action.WAIT)));
    private static final Plugin KEYED = game -> addHero(game.add(Turns.loop(
            (world, hero, press) -> Direction.of(press.key()).map(way -> new Stride(Seat.FIRST, way, false)),
            (world, monster) -> Action.WAIT)));

    @TempDir
    Path folder;

    private static void addHero(Game game) {
        game.world().spawn(Actor.NORMAL, new Controlled(), new Cell(0, 0));
    }

    private static Cell hero(TestGame game) {
        return game.world().get(game.world().query(Controlled.class).single(), Cell.class);
    }

    private static TestGame withTwoWaiting() {
        return TestGame.start(ORDERED).send(EAST).send(SOUTH).send(EAST).step(5);
    }

    private static TestGame loaded(Path file) {
        TestGame game = TestGame.start(ORDERED);
        new Saves().load(game.game(), file);
        return game;
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.sav", "game.json"})
    void ordersThatWaitAreCarriedOutAfterALoad(String name) {
        TestGame before = withTwoWaiting();
        new Saves().save(before.game(), folder.resolve(name));

        TestGame after = loaded(folder.resolve(name)).step(60);

        assertThat(hero(after)).isEqualTo(new Cell(2, 1));
        assertThat(after.game().hash()).isEqualTo(before.step(60).game().hash());
    }

    @Test
    void aRepeatGoesOnAfterALoad() {
        TestGame before = TestGame.start(ORDERED).send(RUN).step(5);
        new Saves().save(before.game(), folder.resolve("game.sav"));

        assertThat(hero(loaded(folder.resolve("game.sav")).step(40))).isEqualTo(new Cell(5, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"DOWNWARDS\"", "\"SOUTH\",\"false\",\"7\"", "\"SOUTH\",\"7\""})
    void aSavedOrderThatNoLongerFitsItsRecordIsSkipped(String oldFields) throws IOException {
        Path file = folder.resolve("game.json");
        new Saves().save(withTwoWaiting().game(), file);
        Files.writeString(file, Files.readString(file).replace("\"SOUTH\",\"false\"", oldFields));

        assertThat(hero(loaded(file).step(60))).isEqualTo(new Cell(2, 0));
    }

    @Test
    void aRollbackKeepsTheOrdersThatWait() {
        TestGame game = withTwoWaiting().checkDeterminism().allowRollback(12).step(12);

        assertThat(hero(game.rollBack(12).step(60))).isEqualTo(new Cell(2, 1));
    }

    @Test
    void ordersDoNotOutliveARewind() {
        assertThat(hero(withTwoWaiting().step(60).rewind(60).step(60))).isEqualTo(new Cell(1, 0));
    }

    @Test
    void aRepeatDoesNotOutliveARewind() {
        assertThat(hero(TestGame.start(ORDERED).send(RUN).step(65).rewind(60).step(60)))
                .isEqualTo(new Cell(1, 0));
    }

    @Test
    void keysDoNotOutliveARewind() {
        TestGame game =
                TestGame.start(KEYED).tap(Key.RIGHT, Key.DOWN, Key.RIGHT).step(65);
        assertThat(hero(game)).isEqualTo(new Cell(2, 1));

        assertThat(hero(game.rewind(60).step(60))).isEqualTo(new Cell(1, 0));
    }

    @Test
    void aReplayDropsTheOrdersThatARewindDropped() {
        Path file = folder.resolve("run.replay");
        withTwoWaiting().step(60).rewind(60).step(20).send(SOUTH).step(20).saveReplay(file);

        assertThat(hero(TestGame.replay(file, ORDERED))).isEqualTo(new Cell(1, 1));
    }

    @Test
    void aReplayDropsTheKeysThatARewindDropped() {
        Path file = folder.resolve("run.replay");
        TestGame.start(KEYED).type("lll").step(60).rewind(60).step(40).saveReplay(file);

        assertThat(hero(TestGame.replay(file, KEYED))).isEqualTo(new Cell(1, 0));
    }
}
