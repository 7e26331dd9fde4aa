package dev.terrarium.launcher;

import dev.terrarium.engine.flags.Start;
import dev.terrarium.engine.port.Setup;
import dev.terrarium.save.host.Replay;
import java.nio.file.Path;
import java.util.Optional;

/** The save or the replay that a run starts from. */
record Origin(Path file, Setup setup, Optional<Replay> replay) {
    Start start() {
        return new Start(file.toString(), setup);
    }

    static Optional<Origin> of(StateFlags flags, String game) {
        return flags.replay()
                .map(file -> {
                    Replay replay = Replay.read(file);
                    return new Origin(file, replay.setup(game), Optional.of(replay));
                })
                .or(() -> flags.load().map(file -> new Origin(file, Replay.setupOfSave(file, game), Optional.empty())));
    }
}
