package dev.terrarium.examples.swarm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.terrarium.ecs.Entity;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Rotation;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.host.Host;
import dev.terrarium.save.Saves;
import dev.terrarium.testing.TestGame;
import dev.terrarium.testing.TestRoom;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SwarmTest {
    private static TestGame begun(int enemies) {
        return TestGame.start(1, new Swarm(enemies)).step(2).click("Play");
    }

    private static Swarm.Run run(TestGame game) {
        return game.world().resource(Swarm.Run.class);
    }

    private static Swarm.Phase phase(TestGame game) {
        return game.world().resource(Swarm.Phase.class);
    }

    private static Entity ship(TestGame game) {
        return game.world().query(Ships.Ship.class).single();
    }

    private static int enemies(TestGame game) {
        return game.world().query(Horde.Enemy.class).count();
    }

    private static String screen(TestGame game) {
        return String.join("\n", game.lines()).replaceAll("[▀▄█]", " ");
    }

    @Test
    void theTitleTeachesTheGoalAndWaits() {
        TestGame game = TestGame.start(new Swarm(0)).step(60);

        assertThat(screen(game)).contains("SWARM", "kill the queen", "WASD");
        assertThat(run(game).ticks()).isOne();
    }

    @Test
    void keysFlyAndTheMouseAimsUntilAnArrowDoes() {
        TestGame game = begun(0).hold(Key.of('d')).step(30).release(Key.of('d')).step(60);
        assertThat(game.world().get(ship(game), Position.class).x()).isGreaterThan(60);

        game.game().movePointer(new Position(480, 500));
        assertThat(game.step(3).world().get(ship(game), Rotation.class).radians())
                .isCloseTo(1.57f, within(0.05f));

        game.hold(Key.UP).step(3).release(Key.UP).step(3);
        assertThat(game.world().get(ship(game), Rotation.class).radians()).isCloseTo(-1.57f, within(0.05f));
    }

    @Test
    void aLevelWaitsForItsChoiceAndTakesOnlyOneThatWasOffered() {
        TestGame game = begun(0);
        game.world().setResource(run(game).withGems(run(game).gemsNeeded()));
        List<Upgrade> offered =
                game.step(3).world().get(ship(game), Upgrades.Offer.class).choices();
        int ticks = run(game).ticks();

        game.send(new Upgrades.Choose(
                        Seat.FIRST,
                        Stream.of(Upgrade.values())
                                .filter(each -> !offered.contains(each))
                                .findFirst()
                                .orElseThrow()))
                .step(1200);
        assertThat(run(game).ticks()).isEqualTo(ticks);
        game.tap(Key.ENTER).step(5);

        assertThat(game.world().get(ship(game), Ships.Ship.class).upgrades())
                .containsExactly(Upgrade.BLASTER, offered.get(0));
        assertThat(phase(game)).isEqualTo(Swarm.Phase.FIGHTING);
    }

    @Test
    void aBotThatMeetsTheLateHordeWithOnlyItsBlasterLoses() {
        TestGame game = TestGame.start(1, new Swarm(0)).startBot(1).step(3);
        game.world().setResource(new Swarm.Run(Horde.QUEENS_HOUR / 2, 100_000, 40, 0));

        game.stepUntil(world -> world.resource(Swarm.Phase.class) == Swarm.Phase.LOST, 3000);

        assertThat(screen(game.step(2))).contains("The swarm has you");
    }

    @Test
    void aRunThatEndsIsKeptAndAnotherCanBegin() {
        TestGame game = begun(0).step(100);
        game.world().set(ship(game), new Ships.Ship(0, List.of()));

        game.step(5).click("Play again");

        assertThat(phase(game)).isEqualTo(Swarm.Phase.FIGHTING);
        assertThat(screen(game.restart().step(2).click("Best runs"))).contains("0 kills, fell at 0:01");
    }

    @Test
    void strayKeysInTheMenuLoseNothingAndGivingUpKeepsTheScore() {
        TestGame game = begun(0).step(100);

        Stream.of(Key.ESCAPE, Key.UP, Key.ENTER, Key.ENTER)
                .forEach(key -> game.tap(key).step(3));
        assertThat(run(game).ticks()).isGreaterThan(100);
        assertThat(phase(game)).isEqualTo(Swarm.Phase.FIGHTING);

        game.tap(Key.ESCAPE).step(3).click("End this run").click("Give up").step(3);
        assertThat(screen(game.click("Best runs"))).contains("0 kills, fell at 0:01");
        assertThat(screen(game.click("×").step(2))).contains("The swarm has you");
    }

    @Test
    void aRunThatIsLoadedGoesOnPastTheTitle() {
        TestGame played = begun(0).step(300);
        TestGame loaded = TestGame.start(1, new Swarm(0));

        new Saves().load(loaded.game(), new Saves().toBytes(played.game()));

        assertThat(run(loaded.step(20)).ticks()).isGreaterThan(310);
    }

    @Test
    void aFriendJoinsOnTheOnlyGamepadWithTheSameFittingsAndLeavesFromTheMenu() {
        TestGame game = TestGame.start(1, new Swarm(0)).step(2);
        game.click("Options")
                .click("The first gamepad is a friend's")
                .click("×")
                .click("Play")
                .step(2);
        game.world().set(ship(game), new Ships.Ship(100, List.of(Upgrade.BLASTER, Upgrade.NOVA)));

        Host.of(game.game()).devices().gamepad(0, new float[4], new float[] {1});
        assertThat(game.step(3).world().query(Ships.Ship.class).entities())
                .hasSize(2)
                .allMatch(ship -> game.world().get(ship, Ships.Ship.class).level(Upgrade.NOVA) == 1);

        game.tap(Key.ESCAPE).step(3).click("Player 2 leaves").click("Go on").step(3);
        assertThat(game.world().query(Ships.Ship.class).count()).isOne();
    }

    @Test
    void theSecondToChooseHasTheirOwnTime() {
        TestGame game = TestGame.start(1, new Swarm(0)).players(2).step(2).click("Play");
        game.world().setResource(run(game).withGems(run(game).gemsNeeded()));

        game.step(14 * Swarm.SECOND).tap(Key.ENTER).step(14 * Swarm.SECOND);
        assertThat(phase(game)).isEqualTo(Swarm.Phase.CHOOSING);
        assertThat(phase(game.step(2 * Swarm.SECOND))).isEqualTo(Swarm.Phase.FIGHTING);
    }

    @Test
    void aLevelRaisesAWreckAndGivesItTimeToGetAway() {
        TestGame game = TestGame.start(1, new Swarm(0)).players(2).step(2).click("Play");
        Entity wreck = game.world().query(Ships.Ship.class).entities().get(1);
        game.world().set(wreck, new Ships.Ship(0, List.of()));
        game.world().set(wreck, new Position(0, 800));
        Horde.Kind.BRUTE.spawn(game.world(), new Position(0, 810));
        game.world().setResource(run(game).withGems(run(game).gemsNeeded()));

        game.step(2).stepUntil(world -> phase(game) == Swarm.Phase.FIGHTING, 16 * Swarm.SECOND);

        assertThat(game.step(100).world().get(wreck, Ships.Ship.class).health()).isEqualTo(50);
        assertThat(game.step(60).world().get(wreck, Ships.Ship.class).health()).isLessThan(50);
    }

    @Test
    void noEnemyAppearsBesideAnyShip() {
        TestGame game = TestGame.start(1, new Swarm(0)).players(2).step(2).click("Play");
        List<Position> places = List.of(new Position(-500, 0), new Position(500, 0));
        game.world()
                .query(Ships.Ship.class, Seat.class)
                .forEach(Seat.class, (ship, seat) -> game.world().set(ship, places.get(seat.index())));
        game.world().query(Horde.Enemy.class).despawnAll();
        game.world().setResource(run(game).withTicks(Horde.QUEENS_HOUR - 100));

        assertThat(game.step(10).world().query(Horde.Enemy.class).entities())
                .hasSizeGreaterThan(100)
                .map(enemy -> game.world().get(enemy, Position.class))
                .allMatch(
                        at -> places.stream().allMatch(ship -> ship.vectorTo(at).length() > 600));
    }

    @Test
    void aRushIsAnnouncedAndBeginsAwayFromEveryShip() {
        TestGame game = TestGame.start(1, new Swarm(0)).players(2).step(2).click("Play");
        List<Position> places = List.of(new Position(-300, 0), new Position(300, 0));
        game.world()
                .query(Ships.Ship.class, Seat.class)
                .forEach(Seat.class, (ship, seat) -> game.world().set(ship, places.get(seat.index())));
        assertThat(screen(game)).doesNotContain("A rush is coming");
        game.world().setResource(run(game).withTicks(55 * Swarm.SECOND - 3));

        assertThat(screen(game.step(1))).contains("A rush is coming");
        assertThat(game.step(3).world().query(Horde.Enemy.class).entities())
                .hasSizeGreaterThan(40)
                .map(enemy -> game.world().get(enemy, Position.class))
                .allMatch(
                        at -> places.stream().allMatch(ship -> ship.vectorTo(at).length() > 450));
    }

    @Test
    void theHordeThinsWhileAMachineFallsBehindAndGrowsAgainOnceItKeepsUp() {
        TestGame game = begun(0);
        game.world().setResource(new Swarm.Run(280 * Swarm.SECOND, 0, 1000, 0));
        game.stepUntil(world -> enemies(game) > 800, 400).tickLoad(0.9f);

        assertThat(enemies(game.step(4 * Swarm.SECOND))).isLessThan(600);
        int fewest = game.world().resource(Horde.Limit.class).most();
        assertThat(enemies(game.tickLoad(0.3f).step(3 * Swarm.SECOND))).isGreaterThan(fewest);
    }

    @Test
    void enemiesAreTougherWhereALimitKeepsThemFew() {
        TestGame game = begun(0);
        game.world().setResource(run(game).withTicks(Horde.QUEENS_HOUR));
        Entity ofMany = Horde.Kind.MITE.spawn(game.world(), Position.ORIGIN);
        game.world().setResource(new Horde.Limit(1000));
        Entity ofFew = Horde.Kind.MITE.spawn(game.world(), Position.ORIGIN);

        assertThat(List.of(ofMany, ofFew))
                .map(mite -> game.world().get(mite, Horde.Enemy.class).health())
                .containsExactly(15, 24);
    }

    @Test
    void aSlowPlayerInTheMenuThinsTheHordeForAllAndASlowSpectatorDoesNot() {
        TestRoom room = TestRoom.open(1, () -> new Swarm(700));
        TestGame host = room.host(2);
        TestGame guest = room.join();
        room.spectate().tickLoad(1).step(2 * Swarm.SECOND);
        assertThat(host.world().resource(Horde.Limit.class).most()).isEqualTo(Horde.LARGEST);

        guest.tap(Key.ESCAPE).step(3).tickLoad(1).step(Swarm.SECOND + 20);
        room.finish();

        assertThat(enemies(host)).isLessThan(600);
    }

    @Test
    @Tag("slow")
    void aBotWithEveryWeaponKillsTheQueen() {
        TestGame game = TestGame.start(1, new Swarm(0)).startBot(1).step(3);
        game.world().setResource(new Swarm.Run(Horde.QUEENS_HOUR, 100_000, 40, 0));
        game.world()
                .set(
                        ship(game),
                        new Ships.Ship(
                                280,
                                Stream.of(Upgrade.values())
                                        .flatMap(each -> Collections.nCopies(Upgrade.MOST, each).stream())
                                        .toList()));

        game.checkAssets().step(160);
        for (int tick = 0; tick < 4000 && phase(game) != Swarm.Phase.WON; tick++) {
            game.game().tick();
        }

        assertThat(screen(game.step(2))).contains("The queen is dead");
    }

    /** The last fight is meant to be close, and the bot loses it from some seeds. */
    @Test
    @Tag("marathon")
    void aBotWinsAWholeRunInAboutTenMinutes() {
        TestGame game = TestGame.start(1, new Swarm(0)).startBot(1).step(3);

        while (!phase(game).isOver() && run(game).ticks() < 11 * 60 * Swarm.SECOND) {
            game.game().tick();
        }

        assertThat(phase(game)).isEqualTo(Swarm.Phase.WON);
        assertThat(run(game).ticks()).isGreaterThan(Horde.QUEENS_HOUR);
    }

    @Test
    void twoPlayOnlineThroughALevelThatEachChooses() {
        TestRoom room = TestRoom.open(1, () -> new Swarm(60)).spoil(50, 10, 3);
        TestGame host = room.host(2).startBot(1);
        room.join().startBot(2);

        host.stepUntil(world -> world.resource(Swarm.Run.class).level() > 1, 2000);
        room.step(90).finish();

        assertThat(host.world().query(Ships.Ship.class).entities())
                .hasSize(2)
                .allMatch(ship ->
                        host.world().get(ship, Ships.Ship.class).upgrades().size() > 1);
    }
}
