package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Frame;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.CellSize;
import dev.terrarium.engine.grid.Direction;
import dev.terrarium.engine.turns.Action;
import dev.terrarium.engine.turns.Actor;
import dev.terrarium.engine.turns.Controlled;
import dev.terrarium.engine.turns.Cooldown;
import dev.terrarium.engine.turns.HealthBar;
import dev.terrarium.engine.turns.Lunge;
import dev.terrarium.engine.turns.Turns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private final Game game = new Game(0);
    private final World world = game.world();
    private final StringBuilder acted = new StringBuilder();
    private final Map<String, Action> habits = new HashMap<>();

    TurnsTest() {
        game.add(Turns.loop(
                        (w, actor, press) -> press.key().equals(Key.of('?'))
                                ? Optional.empty()
                                : Optional.of(noted(press.key().toString())),
                        (w, actor) -> noted(w.get(actor, Name.class).value())))
                .add(Turns.PLACE);
    }

    private Action noted(String name) {
        return (w, actor) -> {
            acted.append(name);
            return habits.getOrDefault(name, Action.WAIT).perform(w, actor);
        };
    }

    private Entity player() {
        return world.spawn(Actor.NORMAL, new Controlled(), new Cell(3, 3), Position.ORIGIN);
    }

    private Entity monster(String name, int speed) {
        return world.spawn(new Actor(speed), new Name(name));
    }

    /** Types digits, all within one tick, and returns who acted in it. */
    private String tick(String keys) {
        acted.setLength(0);
        keys.chars().forEach(code -> game.press(KeyPress.of(new Key(code))));
        game.releaseAll();
        game.tick();
        return acted.toString();
    }

    @Test
    void theFirstEntityEverGetsTurnsAndSpeedsShareOneClock() {
        monster("a", 100);
        player();
        monster("f", 200);
        monster("s", 50);

        assertThat(tick("")).isEqualTo("fa");
        assertThat(tick("")).isEmpty();
        assertThat(tick("1?2")).isEqualTo("1ffsa2ffa");
    }

    @Test
    void aDeathInMidRoundOrOfTheOneActingLeavesTheOthersInOrder() {
        player();
        monster("a", 100);
        monster("b", 100);
        Entity victim = monster("c", 100);
        monster("d", 100);
        habits.put("b", (w, self) -> {
            w.despawn(victim);
            w.despawn(self);
            return Action.Result.DONE;
        });

        assertThat(tick("12")).isEqualTo("1abd2ad");
    }

    @Test
    void aFailureCostsThePlayerNothingAndDoesNotLetAMonsterStopTheRound() {
        player();
        monster("x", 100);
        monster("a", 100);
        habits.put("x", (w, self) -> Action.Result.FAILED);
        habits.put("0", (w, self) -> Action.Result.FAILED);

        assertThat(tick("001")).isEqualTo("001xxxa");
    }

    @Test
    void anActionCanBecomeAnotherButNotForEver() {
        player();
        monster("a", 100);
        habits.put("1", (w, self) -> Action.Result.instead(noted("!")));
        habits.put("!", (w, self) -> Action.Result.done(2 * Turns.TURN));
        habits.put("2", (w, self) -> Action.Result.instead(noted("2")));

        assertThat(tick("1")).isEqualTo("1!aa");
        assertThatThrownBy(() -> tick("2")).hasMessageContaining("became another 100 times");
    }

    @Test
    void aLungeHoldsTheQueueMovesOnlyThePictureAndKeepsThreeKeys() {
        Entity player = player();
        monster("a", 100);
        habits.put("1", (w, self) -> {
            new Lunge(Direction.WEST, 0.5f, 4).play(w, self);
            return Action.Result.DONE;
        });

        assertThat(tick("123")).isEqualTo("1");
        for (int left = 3; left >= 0; left--) {
            assertThat(tick("45")).isEmpty();
            assertThat(world.get(player, Position.class).x())
                    .isCloseTo(3 - 0.5f * (float) Math.sin(Math.PI * left / 4), within(1e-5f));
            assertThat(world.get(player, Cell.class)).isEqualTo(new Cell(3, 3));
        }
        assertThat(tick("")).isEqualTo("a2a3a4a");
    }

    @Test
    void aCopyOfAnActorIsANewcomer() {
        player();
        monster("s", 100);
        habits.put("s", (w, self) -> {
            w.copy(self);
            return Action.Result.DONE;
        });

        assertThat(tick("123")).isEqualTo("1s2ss3ssss");
    }

    @Test
    void aThousandMonstersActWithinOneTick() {
        player();
        IntStream.range(0, 1000).forEach(i -> monster("m", 100));

        assertThat(tick("1")).isEqualTo("1" + "m".repeat(1000));
    }

    @Test
    void withNoPlayerATickIsOneTurnLong() {
        monster("f", 200);
        monster("s", 50);

        assertThat(List.of(tick(""), tick(""))).containsExactly("ff", "fsf");
    }

    @Test
    void delaysAndCooldownsRunOnTheTurnClock() {
        player();
        Entity stunned = monster("a", 100);
        tick("");
        Turns.delay(world, stunned, 2 * Turns.TURN);
        Cooldown cooldown = Cooldown.of(world, 3 * Turns.TURN);

        assertThat(tick("12")).isEqualTo("12a");
        assertThat(cooldown.isReady(world)).isFalse();
        tick("3");
        assertThat(cooldown.isReady(world)).isTrue();
    }

    @Test
    void aDisabledActorSitsOutAndComesBackAsANewcomer() {
        player();
        Entity sleeper = monster("a", 100);
        tick("");
        world.set(sleeper, new Disabled());

        assertThat(tick("123")).isEqualTo("123");
        world.remove(sleeper, Disabled.class);
        assertThat(tick("45")).isEqualTo("4a5a");
    }

    @Test
    void aHealthBarPicksOutTheLossAndRemovesItself() {
        world.setResource(new CellSize(4, 2));
        world.setFor(player(), new HealthBar(9, 6, 12), 2);
        game.paint(HealthBar.PAINTER).tick();
        Frame frame = game.draw(1);

        assertThat(IntStream.of(8, 14, 17).mapToObj(column -> frame.foreground(column, 5)))
                .containsExactly(Color.rgb(0x43B047), Color.rgb(0xFF5040), Color.rgb(0x3A3A44));
        game.tick();
        assertThat(game.draw(2).lines()).allMatch(String::isBlank);
    }

    /** The queue as a list, kept in order by inserting behind all that are due no later. */
    private static final class Line {
        private record Waiting(Entity actor, long due) {}

        final List<Waiting> waiting = new ArrayList<>();

        void join(Entity actor, long due) {
            waiting.add((int) waiting.stream().filter(each -> each.due <= due).count(), new Waiting(actor, due));
        }

        List<Entity> order() {
            return waiting.stream().map(Waiting::actor).toList();
        }
    }

    @Property(tries = 150, seed = "7")
    void turnsMatchASimpleModelAndOneAttackPlaysAtATime(@ForAll long seed) {
        Rng random = new Rng(seed);
        World arena = new World();
        Line line = new Line();
        LongConsumer summon = now -> {
            int speed = random.nextInt(30, 300);
            line.join(arena.spawn(new Actor(speed)), now + Math.round(120_000.0 / speed));
        };
        int[] turns = {0};
        Schedule schedule = new Schedule()
                .add(Turns.loop((w, actor, press) -> Optional.empty(), (unused, chosen) -> (w, actor) -> {
                    assertThat(Turns.order(w)).isEqualTo(line.order()).startsWith(actor);
                    long now = line.waiting.remove(0).due();
                    assertThat(Turns.now(w)).isEqualTo(now);
                    turns[0]++;
                    if (random.chance(0.1) && line.waiting.size() > 1) {
                        w.despawn(
                                random.chance(0.3)
                                        ? actor
                                        : line.waiting
                                                .remove(random.nextInt(line.waiting.size()))
                                                .actor());
                    }
                    if (random.chance(0.1)) {
                        summon.accept(now);
                    }
                    int cost = 300 * random.nextInt(1, 8);
                    if (w.isAlive(actor)) {
                        line.join(
                                actor,
                                now
                                        + Math.round(100.0
                                                * cost
                                                / w.get(actor, Actor.class).speed()));
                        if (random.chance(0.1)) {
                            new Lunge(Direction.EAST, 1, random.nextInt(1, 4)).play(w, actor);
                        }
                    }
                    return Action.Result.done(cost);
                }));
        IntStream.range(0, 6).forEach(i -> summon.accept(0));

        for (int tick = 0; tick < 60; tick++) {
            schedule.run(arena);
            assertThat(arena.query(Lunge.class).count()).isLessThanOrEqualTo(1);
            if (random.chance(0.1)) {
                arena.restore(arena.snapshot());
            }
        }
        assertThat(turns[0]).isGreaterThan(10);
    }
}
