package dev.terrarium.web.standin;

import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.level.Level;
import dev.terrarium.web.pack.LevelReader;
import dev.terrarium.web.pack.Pack;
import dev.terrarium.web.page.PageAssets;

/** Reads the levels that the build has converted. */
public final class WebLevels {
    private WebLevels() {}

    public static Level read(GameFile file) {
        return PageAssets.ALL
                .find(file.name() + Pack.LEVEL)
                .map(LevelReader::read)
                .map(Level::of)
                .orElseGet(() -> Level.ofText(file));
    }
}
