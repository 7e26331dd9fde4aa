package dev.terrarium.save.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.host.Ticker;
import dev.terrarium.engine.port.TickInput;
import dev.terrarium.save.Saves;
import dev.terrarium.save.host.Recorder;
import dev.terrarium.save.host.Replay;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The recording that a launcher keeps in memory in case of a crash. */
class CrashRecordingTest {
    private final Saves saves = new Saves();

    @TempDir
    Path folder;

    private Game game;
    private Recorder recorder;

    /** Each entity takes 8 bytes or more in a save. A held key changes the state in every tick. */
    private static Game newGame(int entities) {
        Game game = new Game(1).add(SystemDef.of("roll", world -> {
            if (world.resource(Input.class).isHeld(Key.RIGHT)) world.random().nextLong();
        }));
        for (int i = 0; i < entities; i++) {
            game.world().spawn(new Position(i, game.world().random().nextFloat(0, 1)));
        }
        return game;
    }

    private void start(int entities) {
        game = newGame(entities);
        recorder = new Recorder(game, saves, Ticker.of(game), false);
        game.press(KeyPress.of(Key.RIGHT));
        tick();
    }

    private void tick() {
        Host.of(game).local().beat(recorder::tick);
    }

    private void loadAndTick(int times) {
        for (int i = 0; i < times; i++) {
            saves.load(game, saves.toBytes(game));
            tick();
        }
    }

    private Path replayOfCrash() {
        Path file = folder.resolve("crash.replay");
        recorder.writeTo(file, true);
        return file;
    }

    /** Plays the crash's replay, requires it to end where the game is, and returns how many ticks it ran. */
    private int replayedTicks(int entities) {
        Game again = newGame(entities);
        Ticker replayer = Replay.read(replayOfCrash()).play(again, saves, Ticker.of(again));
        int ticks = 0;
        for (; !replayer.hasEnded(); ticks++) {
            replayer.tick(TickInput.NONE);
        }
        assertThat(again.hash()).isEqualTo(game.hash());
        return ticks;
    }

    @Test
    void aSmallGameIsKeptFromItsFirstTick() {
        start(10);
        loadAndTick(20);

        assertThat(replayedTicks(10)).isEqualTo(21);
    }

    @Test
    void aLargeGameIsKeptFromALateLoadWithTheKeysThatWereHeld() {
        start(100_000);
        loadAndTick(20);

        assertThat(replayedTicks(100_000)).isBetween(1, 5);
    }

    @Test
    void aRewindMayGoBackPastWhatIsKept() {
        start(100_000);
        Snapshot early = game.world().snapshot();
        loadAndTick(20);

        game.world().restore(early);
        recorder.rewound(20);
        tick();

        assertThat(replayedTicks(100_000)).isOne();
    }

    @Test
    void aCrashBetweenALoadAndTheNextTickIsKeptWithThatLoad() {
        start(10);
        byte[] early = saves.toBytes(game);
        tick();

        saves.load(game, early);

        assertThat(replayedTicks(10)).isEqualTo(2);
    }
}
