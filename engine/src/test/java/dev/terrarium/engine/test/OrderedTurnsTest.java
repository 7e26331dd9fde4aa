package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.GameSnapshot;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.turns.Action;
import dev.terrarium.engine.turns.Actor;
import dev.terrarium.engine.turns.Blocking;
import dev.terrarium.engine.turns.Controlled;
import dev.terrarium.engine.turns.Turns;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** A turn is noted as the actor's name, followed by the letter of its order if it had one. */
class OrderedTurnsTest {
    @Resource
    enum Mode {
        PLAY,
        MENU,
        PAUSE
    }

    @Resource
    record Story(String text) {}

    /** A digit takes a plain turn, and each letter does something more. */
    @Event
    record Deed(Seat seat, char letter) implements Order, Action {
        @Override
        public Result perform(World world, Entity actor) {
            note(world, actor, String.valueOf(letter));
            switch (letter) {
                case 'c' -> world.copy(actor);
                case 'd' -> world.despawn(actor);
                case 'i' -> Turns.interrupt(world, actor);
                case 'm' -> world.setResource(Mode.MENU);
                case 't' -> throw new IllegalStateException("It went wrong.");
                default -> {}
            }
            return switch (letter) {
                case 'f' -> Result.FAILED.again();
                case 'r', 'i' -> Result.DONE.again();
                case 's' -> Result.instead(Action.WAIT).again();
                case 'u' -> Turns.now(world) < 3 * Turns.TURN ? Result.DONE.again() : Result.DONE;
                default -> Result.DONE;
            };
        }
    }

    @Event
    record Bow(Seat seat) implements Order, Action {
        @Override
        public Result perform(World world, Entity actor) {
            note(world, actor, "~");
            return Result.DONE;
        }
    }

    @Event
    record Chat(Seat seat) implements Order {}

    private static final Seat SECOND = new Seat(1);

    private final Game game = new Game(0).players(2, 2).pauseIn(Mode.PAUSE);
    private final World world = game.world();
    private final Entity hero = player("H");
    private Runnable beforeTurns = () -> {};
    private Action monstersDeed = Action.WAIT;

    OrderedTurnsTest() {
        world.setResource(Mode.PLAY);
        game.add(SystemDef.of("before", w -> beforeTurns.run()))
                .add(Turns.loop((w, monster) -> {
                            note(w, monster, "");
                            return monstersDeed;
                        })
                        .inState(Mode.PLAY));
    }

    private static void note(World world, Entity actor, String letter) {
        world.setResource(new Story(
                world.resource(Story.class).text + world.get(actor, Name.class).value() + letter + " "));
    }

    private Entity player(String name) {
        return world.spawn(Actor.NORMAL, new Controlled(), new Name(name));
    }

    private void monster() {
        world.spawn(Actor.NORMAL, new Name("M"));
    }

    private void send(Seat seat, String letters) {
        letters.chars().forEach(letter -> game.local().send(new Deed(seat, (char) letter)));
    }

    /** Sends the first player's orders, all within one tick, and returns the turns that were taken in it. */
    private String tick(String letters) {
        world.setResource(new Story(""));
        send(Seat.FIRST, letters);
        game.tick();
        return world.resource(Story.class).text.strip();
    }

    private List<String> ticks(String... letters) {
        return Stream.of(letters).map(this::tick).toList();
    }

    private void sendDuringAnAnimation(String letters) {
        world.set(hero, new Blocking());
        assertThat(tick(letters)).isEmpty();
        world.remove(hero, Blocking.class);
    }

    @Test
    void theRoundWaitsForThePlayersOrder() {
        monster();

        assertThat(ticks("", "1", "", "23")).containsExactly("", "H1 M", "", "H2 M H3 M");
    }

    @Test
    void ordersOfSeveralTypesKeepTheirOrderAndOneThatIsNoActionTakesNoTurn() {
        send(Seat.FIRST, "1");
        game.local().send(new Chat(Seat.FIRST));
        game.local().send(new Bow(Seat.FIRST));

        assertThat(tick("2")).isEqualTo("H1 H~ H2");
    }

    @Test
    void aFailureCostsNothingAndIsNotRepeated() {
        monster();

        assertThat(ticks("f", "", "f1")).containsExactly("Hf", "", "Hf H1 M");
    }

    @Test
    void anOrderThatThrowsIsNotTriedAgain() {
        assertThatThrownBy(() -> tick("t")).hasMessageContaining("It went wrong.");

        assertThat(ticks("", "1")).containsExactly("", "H1");
    }

    @Test
    void threeOrdersWaitForAnAnimation() {
        sendDuringAnAnimation("12");
        sendDuringAnAnimation("345");

        assertThat(tick("")).isEqualTo("H1 H2 H3");
    }

    @Test
    void anOrderThatComesEarlyWaitsForItsSeatsTurn() {
        world.set(player("G"), SECOND);
        send(SECOND, "89");

        assertThat(ticks("", "", "1", "2", "3")).containsExactly("", "", "H1 G8", "H2 G9", "H3");
    }

    @Test
    void anOrderFromASeatWithNoActorIsDropped() {
        send(SECOND, "9");
        tick("");
        world.set(player("G"), SECOND);

        assertThat(tick("12")).doesNotContain("G");
    }

    @Test
    void aSeatsActorsTakeItsOrdersInTurn() {
        player("G");

        assertThat(ticks("1", "2", "345")).containsExactly("H1", "G2", "H3 G4 H5");
    }

    @Test
    void aSeatsActorsTakeOrdersThatHaveWaitedInTheOrderSent() {
        player("G");
        sendDuringAnAnimation("12");

        assertThat(tick("3")).isEqualTo("H1 G2 H3");
    }

    @Test
    void oneOfASeatsActorsRestsWhileAnotherIsGivenOrders() {
        player("G");

        assertThat(ticks("r", "1", "2")).containsExactly("Hr", "G1 Hr", "G2 Hr");
    }

    @Test
    void anOrderRepeatsOnceATickUntilItStopsAsking() {
        monster();

        assertThat(ticks("u", "", "", "")).containsExactly("Hu M", "Hu M", "Hu M", "");
    }

    @Test
    void anOrderThatBecomesAnotherActionCanRepeat() {
        assertThat(ticks("s", "")).containsExactly("Hs", "Hs");
    }

    @Test
    void anotherOrderEndsARepeat() {
        assertThat(ticks("r", "", "1", "")).containsExactly("Hr", "Hr", "H1", "");
    }

    @Test
    void anOrderWithAnotherBehindItIsDoneOnce() {
        assertThat(ticks("r1", "")).containsExactly("Hr H1", "");
    }

    @Test
    void anotherSeatsOrderLeavesARepeatGoing() {
        world.set(player("G"), SECOND);
        tick("r");
        send(SECOND, "9");

        assertThat(tick("")).isEqualTo("G9 Hr");
    }

    @Test
    void aMonsterCanInterruptARepeat() {
        monster();
        tick("r");
        monstersDeed = (w, self) -> {
            Turns.interrupt(w, hero);
            return Action.Result.DONE;
        };

        assertThat(ticks("", "")).containsExactly("Hr M", "");
    }

    @Test
    void anOrderCanInterruptItselfWithoutLosingTheNext() {
        assertThat(ticks("i", "", "i1")).containsExactly("Hi", "", "Hi H1");
    }

    @Test
    void interruptingLeavesOrdersThatHaveNotBegun() {
        sendDuringAnAnimation("12");
        Turns.interrupt(world, hero);

        assertThat(tick("")).isEqualTo("H1 H2");
    }

    @Test
    void forgettingDropsWhatWaitsAndWhatHasJustCome() {
        sendDuringAnAnimation("12");
        beforeTurns = () -> Turns.forgetOrders(world);

        assertThat(tick("3")).isEmpty();
    }

    @Test
    void forgettingEndsARepeat() {
        tick("r");
        Turns.forgetOrders(world);

        assertThat(ticks("", "1")).containsExactly("", "H1");
    }

    @Test
    void ordersSentInAMenuAreDropped() {
        world.setResource(Mode.MENU);
        ticks("1", "2", "3", "4");
        beforeTurns = () -> world.setResource(Mode.PLAY);

        assertThat(ticks("5", "", "6")).containsExactly("", "", "H6");
    }

    @Test
    void nobodyActsAfterTheTurnThatOpensAMenu() {
        monster();
        assertThat(tick("m12")).isEqualTo("Hm");
        world.setResource(Mode.PLAY);

        assertThat(tick("")).isEqualTo("M");
    }

    @Test
    void aRepeatDoesNotOutliveAMenu() {
        tick("r");
        world.setResource(Mode.MENU);
        tick("");
        world.setResource(Mode.PLAY);

        assertThat(tick("")).isEmpty();
    }

    @Test
    void ordersSentInAPauseAreDropped() {
        world.setResource(Mode.PAUSE);
        ticks("1", "2");
        world.setResource(Mode.PLAY);

        assertThat(tick("")).isEmpty();
    }

    @Test
    void ordersDoNotOutliveTheirActor() {
        assertThat(tick("d12")).isEqualTo("Hd");
        player("G");

        assertThat(tick("")).isEmpty();
    }

    @Test
    void ordersDoNotWaitForADisabledActor() {
        sendDuringAnAnimation("12");
        world.set(hero, new Disabled());
        tick("");
        world.remove(hero, Disabled.class);

        assertThat(tick("")).isEmpty();
    }

    @Test
    void ordersDoNotWaitForAnActorThatThePlayerHasLost() {
        sendDuringAnAnimation("12");
        world.remove(hero, Controlled.class);
        assertThat(tick("")).isEqualTo("H");
        world.set(hero, new Controlled());

        assertThat(tick("")).isEmpty();
    }

    @Test
    void aCopyOfAnActorDoesNotCarryOutTheOrderThatMadeIt() {
        world.hooks()
                .onAdd(
                        Controlled.class,
                        (copy, tag, commands) ->
                                assertThat(world.query(Actor.class).count()).isLessThan(3));

        assertThat(ticks("c", "")).containsExactly("Hc", "");
    }

    @Test
    void theLocalSideReadsTheClock() {
        assertThat(Turns.now(game.local().simulation())).isZero();
        tick("12");

        assertThat(Turns.now(game.local().simulation())).isEqualTo(3 * Turns.TURN);
    }

    @Test
    void aRestoreDropsTheOrdersSentBeforeItAndNotThoseSentAfter() {
        tick("");
        send(Seat.FIRST, "1");
        game.restore(game.snapshot());

        assertThat(tick("2")).isEqualTo("H2");
    }

    @Property(tries = 50, seed = "11")
    void aRestoredGameTakesTheSameTurns(@ForAll long seed) {
        OrderedTurnsTest table = new OrderedTurnsTest();
        table.monster();
        table.player("F");
        table.world.set(table.player("G"), SECOND);
        Rng random = new Rng(seed);
        table.playAtRandom(random);
        GameSnapshot snapshot = table.game.snapshot();
        long later = random.nextLong();
        List<String> first = table.playAtRandom(new Rng(later));

        table.game.restore(snapshot);

        assertThat(table.playAtRandom(new Rng(later))).isEqualTo(first).anyMatch(turns -> turns.contains("G"));
    }

    private List<String> playAtRandom(Rng random) {
        List<String> turnsAndHashes = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            List<String> choices = List.of("", "", "1", "r", "s", "f", "i2", "34r");
            send(SECOND, random.pick(choices));
            turnsAndHashes.add(tick(random.pick(choices)) + " " + game.hash());
        }
        return turnsAndHashes;
    }
}
