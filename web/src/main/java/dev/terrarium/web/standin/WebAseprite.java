package dev.terrarium.web.standin;

import dev.terrarium.engine.Clips;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.GameFile;
import dev.terrarium.web.pack.Pack;
import dev.terrarium.web.pack.PackedClips;
import dev.terrarium.web.page.PageAssets;

/** Reads the sheets that the build has converted. */
public final class WebAseprite {
    private WebAseprite() {}

    public static Clips read(GameFile file) {
        return PageAssets.ALL
                .find(file.name() + Pack.CLIPS)
                .map(PackedClips::read)
                .orElseThrow(
                        () -> new FileException(
                                file.name(),
                                "for a browser, a sheet has to be among the game's resources, with a name that ends in .json. Letter case counts."));
    }
}
