package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.Direction;
import dev.terrarium.engine.turns.Action;
import dev.terrarium.engine.turns.Actor;
import dev.terrarium.engine.turns.Controlled;
import dev.terrarium.engine.turns.Turns;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An order waits in the world in a packed form, and has to come out as it went in. */
class OrderFieldsTest {
    /** It sends itself back when it is carried out. */
    interface Echo extends Order, Action {
        @Override
        default Seat seat() {
            return Seat.FIRST;
        }

        @Override
        default Result perform(World world, Entity actor) {
            world.send(this);
            return Result.DONE;
        }
    }

    sealed interface Aim {
        record Self() implements Aim {}

        record At(Cell cell) implements Aim {}
    }

    enum Spell {
        PLAIN,
        WITH_A_BODY {
            @Override
            public String toString() {
                return "another name";
            }
        }
    }

    @Event
    record Bare() implements Echo {}

    @Event
    record Wholes(boolean flag, byte tiny, short small, char letter, int number, long large) implements Echo {}

    @Event
    record Fractions(float single, double twice) implements Echo {}

    @Event
    record Named(String text, Spell spell, Entity target) implements Echo {}

    @Event
    record Boxed(List<Integer> numbers, Optional<Float> share, Set<Character> letters) implements Echo {}

    @Event
    record Nested(List<Aim> aims, Optional<Aim> first, Map<String, List<Direction>> routes) implements Echo {}

    @Event
    record Drawn(IntGrid grid, int after) implements Echo {}

    static Stream<Echo> orders() {
        return Stream.of(
                new Bare(),
                new Wholes(true, Byte.MIN_VALUE, Short.MAX_VALUE, '\ud83d', Integer.MIN_VALUE, Long.MAX_VALUE),
                new Fractions(0.1f, Double.MIN_VALUE),
                new Fractions(Float.NaN, Double.NEGATIVE_INFINITY),
                new Fractions(-0f, -0.0),
                new Named("", Spell.PLAIN, new World().spawn()),
                new Named("3, \"é\"\n😀", Spell.WITH_A_BODY, Entity.fromBits(7L << 32 | 9)),
                new Boxed(List.of(), Optional.empty(), Set.of()),
                new Boxed(List.of(3, -1, 3), Optional.of(0.5f), Set.of('b', 'a')),
                new Nested(
                        List.of(new Aim.At(new Cell(1, -2)), new Aim.Self()),
                        Optional.of(new Aim.Self()),
                        Map.of("home", List.of(Direction.WEST, Direction.NORTH), "", List.of())),
                new Drawn(IntGrid.of(3, 2, (x, y) -> 10 * y - x), 5),
                new Drawn(IntGrid.of(0, 0, (x, y) -> 0), 5));
    }

    @ParameterizedTest
    @MethodSource("orders")
    void anOrderIsCarriedOutWithTheFieldsThatItWasSentWith(Echo order) {
        Game game = new Game(0).players(1, 1).add(Turns.loop((world, monster) -> Action.WAIT));
        game.world().spawn(Actor.NORMAL, new Controlled());
        var reader = game.world().reader(order.getClass());

        game.local().send(order);
        game.tick();

        List<Echo> sentAndEchoed = new ArrayList<>();
        reader.forEach(sentAndEchoed::add);
        assertThat(sentAndEchoed).containsExactly(order, order);
    }
}
