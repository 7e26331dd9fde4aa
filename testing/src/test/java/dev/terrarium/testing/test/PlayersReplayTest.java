package dev.terrarium.testing.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.SystemDef;
import dev.terrarium.engine.Actions;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.Vec2;
import dev.terrarium.testing.TestGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayersReplayTest {
    private static final Rally.Say SAY = new Rally.Say(new Seat(1), "é \"\n", List.of(new Position(0.1f, -2)));

    @TempDir
    Path folder;

    private Path file;
    private final TestGame played = TestGame.start(4, new Rally()).players(2);

    @BeforeEach
    void record() {
        file = folder.resolve("rally.replay");
        played.player(1).point(Rally.MOVE, new Vec2(0.3f, -0.4f));
        played.step(50).tap(Key.SPACE).hold(Key.LEFT).send(SAY).step(20);
        played.player(2).join().hold(Rally.HOP);
        played.step(30).player(1).leave();
        played.step(30).saveReplay(file);
    }

    @Test
    void itHoldsActionsOrdersAndWhoComesAndGoes() {
        TestGame replayed = TestGame.replay(file, new Rally());

        assertThat(replayed.game().hash()).isEqualTo(played.game().hash());
        assertThat(replayed.world().resource(Rally.Said.class).all()).containsExactly(SAY);
        assertThat(replayed.world().query(Seat.class).count()).isEqualTo(3);
    }

    @Test
    void itsPlayersStayWhenPlayGoesOn() {
        TestGame replayed = TestGame.replay(file, new Rally()).step(1);

        assertThat(replayed.world().resource(Players.class).all())
                .map(Actions::seat)
                .containsExactly(new Seat(0), new Seat(2));
    }

    @Test
    void itsPlayersAreThoseOfTheLocalSideWhileItPlays() {
        Plugin chatty = game -> game.install(new Rally()).local().add(SystemDef.of("chat", world -> {
            Local local = world.resource(Local.class);
            if (local.simulation().resource(Players.class).has(SAY.seat())) {
                local.send(SAY);
            }
        }));
        TestGame live = TestGame.start(chatty).players(2).step(5).saveReplay(file);

        assertThat(TestGame.replay(file, chatty).game().hash())
                .isEqualTo(live.game().hash());
    }

    @Test
    void theSampleOfVersionTwoPlays() {

        TestGame replayed = TestGame.replay(Path.of("src/test/resources/rally-2.replay"), new Rally());

        assertThat(replayed.world().time().tick()).isEqualTo(130);
        assertThat(replayed.world().resource(Rally.Said.class).all()).containsExactly(SAY);
    }

    @Test
    void itPlaysWhateverTheKeysAreBoundToNow() {
        Plugin rebound = game -> game.install(new Rally()).local().controller(0).bind(Rally.MOVE);

        assertThat(TestGame.replay(file, rebound).game().hash())
                .isEqualTo(played.game().hash());
    }

    @Test
    void onlyAGameWithPlayersNeedsVersionTwo() throws IOException {
        assertThat(Files.readString(file)).contains("\"version\":2").doesNotContain("Left");

        TestGame.start(new Walker(1)).step(1).saveReplay(file);
        assertThat(Files.readString(file)).contains("\"version\":1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "seat":2    | "seat":8         | from 0 to 7
            "seat":2    | "seat":0         | once each
            -127        | -128             | -127
            "rally.Say" | "rally.Sing"     | rally.Sing
            """)
    void aDamagedOneIsRefusedBeforeItPlays(String right, String wrong, String cause) throws IOException {
        Files.writeString(file, Files.readString(file).replace(right, wrong));

        assertThatThrownBy(() -> TestGame.replay(file, new Rally()))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("rally.replay:", cause);
    }
}
