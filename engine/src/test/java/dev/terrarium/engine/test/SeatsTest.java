package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.GameSnapshot;
import dev.terrarium.engine.Gamepad;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.PlayerJoined;
import dev.terrarium.engine.PlayerLeft;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.host.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeatsTest {
    private static final ButtonAction FIRE = ButtonAction.of("fire", Key.SPACE, Key.ENTER, Gamepad.SOUTH);

    @Event
    record Rename(Seat seat, String name) implements Order {}

    private final Game game = new Game(0).players(2, 3).actions(FIRE);
    private final Local local = game.local();
    private final EventReader<PlayerJoined> joined = game.world().reader(PlayerJoined.class);
    private final EventReader<Rename> renames = game.world().reader(Rename.class);

    private static <T> List<T> read(EventReader<T> reader) {
        List<T> all = new ArrayList<>();
        reader.forEach(all::add);
        return all;
    }

    private List<Integer> firing() {
        game.tick();
        return game.world().resource(Players.class).all().stream()
                .filter(player -> player.isHeld(FIRE))
                .map(player -> player.seat().index())
                .toList();
    }

    @Test
    void theFirstTickAnnouncesThoseWhoAreThereFromTheStart() {
        game.tick();
        game.tick();

        assertThat(read(joined)).containsExactly(new PlayerJoined(new Seat(0)), new PlayerJoined(new Seat(1)));
    }

    @Test
    void aKeyThatAnotherPlayerBindsIsNoLongerTheFirstPlayers() {
        local.controller(1).bind(FIRE, Key.ENTER);
        game.press(KeyPress.of(Key.ENTER));
        assertThat(firing()).containsExactly(1);
        game.press(KeyPress.of(Key.SPACE));
        assertThat(firing()).containsExactly(0, 1);
    }

    @Test
    void aGamepadThatIsPluggedInDuringPlayJoinsByItsButton() {
        local.joinOn(FIRE);
        game.tick();
        read(joined);
        for (int pad = 0; pad < 3; pad++) {
            Host.of(game).devices().gamepad(pad, new float[0], new float[] {pad == 2 ? 1 : 0});
        }
        game.tick();

        assertThat(read(joined)).containsExactly(new PlayerJoined(new Seat(2)));
    }

    @Test
    void aPlayerWhoLeavesIsAnnouncedAndDoesNothingMore() {
        EventReader<PlayerLeft> left = game.world().reader(PlayerLeft.class);
        local.controller(0).hold(FIRE);
        assertThat(firing()).containsExactly(0);
        local.controller(0).leave();

        assertThat(firing()).isEmpty();
        assertThat(read(left)).containsExactly(new PlayerLeft(Seat.FIRST));
        assertThat(local.seat()).isEqualTo(new Seat(1));
    }

    @Test
    void nobodyJoinsPastTheMost() {
        assertThatThrownBy(() -> local.controller(3).join()).hasMessageContainingAll("no seat 3", "game.players");
    }

    @Test
    void aRestoreBringsBackThePlayersOfItsTime() {
        game.tick();
        GameSnapshot two = game.snapshot();
        local.controller(2).join();
        game.tick();
        game.restore(two);
        game.tick();

        assertThat(game.world().resource(Players.class).all()).hasSize(2);
    }

    @Test
    void aPlayerCanJoinRightAfterARestore() {
        game.tick();
        game.restore(game.snapshot());
        local.controller(2).join();
        game.tick();

        assertThat(game.world().resource(Players.class).all()).hasSize(3);
    }

    @Test
    void aPlayerWhomARestoreBringsBackCanSendAnOrderAtOnce() {
        game.tick();
        GameSnapshot two = game.snapshot();
        local.controller(1).leave();
        game.tick();
        game.restore(two);
        local.send(new Rename(new Seat(1), "Bo"));
        game.tick();

        assertThat(read(renames)).containsExactly(new Rename(new Seat(1), "Bo"));
    }

    @Test
    void theLocalSideHearsOnceOfEachWhoComesOrGoes() {
        local.hear(PlayerJoined.class).hearConfirmed(PlayerLeft.class);
        EventReader<PlayerJoined> came = local.world().reader(PlayerJoined.class);
        EventReader<PlayerLeft> went = local.world().reader(PlayerLeft.class);
        game.tick();
        assertThat(read(came)).containsExactly(new PlayerJoined(new Seat(0)), new PlayerJoined(new Seat(1)));

        local.controller(1).leave();
        game.tick();
        assertThat(read(went)).containsExactly(new PlayerLeft(new Seat(1)));
    }

    @Test
    void ordersArriveInTheNextTickInTheOrderSent() {
        List<Rename> sent = List.of(new Rename(new Seat(1), "Bo"), new Rename(Seat.FIRST, "Al"));
        sent.forEach(local::send);
        assertThat(renames.isEmpty()).isTrue();
        game.tick();

        assertThat(read(renames)).isEqualTo(sent);
    }

    @Test
    void anOrderOfAPlayerWhoHasLeftIsDropped() {
        local.send(new Rename(new Seat(1), "Bo"));
        local.controller(1).leave();
        game.tick();

        assertThat(read(renames)).isEmpty();
    }

    @Test
    void ordersPastSixtyFourWaitForTheNextTick() {
        IntStream.range(0, 70).forEach(i -> local.send(new Rename(Seat.FIRST, "" + i)));
        game.tick();
        assertThat(read(renames)).hasSize(64);
        game.tick();
        assertThat(read(renames)).map(Rename::name).containsExactly("64", "65", "66", "67", "68", "69");
    }

    @Test
    void anOrderCannotComeFromAnEmptySeat() {
        assertThatThrownBy(() -> local.send(new Rename(new Seat(2), "Cy")))
                .hasMessageContaining("nobody at this machine has the seat 2");
    }

    @Test
    void anOrderDoesNotOutliveARestore() {
        game.tick();
        GameSnapshot before = game.snapshot();
        local.send(new Rename(Seat.FIRST, "Al"));
        game.restore(before);
        game.tick();

        assertThat(read(renames)).isEmpty();
    }
}
