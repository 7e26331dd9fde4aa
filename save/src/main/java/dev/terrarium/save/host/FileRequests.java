package dev.terrarium.save.host;

import dev.terrarium.engine.FileException;
import dev.terrarium.engine.FileFailed;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.host.Ticker;
import dev.terrarium.engine.port.FileRequest;
import dev.terrarium.engine.port.TickInput;
import dev.terrarium.save.Saves;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Carries out the saves and loads that a game's systems ask for. */
@SuppressWarnings("exports") // It is exported only to modules that see the same packages.
public final class FileRequests implements Ticker {
    private final Game game;
    private final Saves saves;
    private final Ticker ticker;

    public FileRequests(Game game, Saves saves, Ticker ticker) {
        this.game = game;
        this.saves = saves;
        this.ticker = ticker;
    }

    @Override
    public void tick(TickInput input) {
        ticker.tick(input);
        for (FileRequest request : game.hosted().fileRequests()) {
            try {
                if (request.load()) {
                    saves.load(game, Path.of(request.file()));
                } else {
                    saves.save(game, Path.of(request.file()));
                }
            } catch (FileException | InvalidPathException failure) {
                game.world().send(new FileFailed(String.valueOf(failure.getMessage())));
                // A game that saves as it quits goes on instead, so that the player hears of it and loses nothing.
                game.hosted().noteLoad();
            }
        }
    }

    @Override
    public void rewound(long ticks) {
        ticker.rewound(ticks);
    }
}
