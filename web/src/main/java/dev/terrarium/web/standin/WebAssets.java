package dev.terrarium.web.standin;

import dev.terrarium.engine.Game;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.host.Host;
import dev.terrarium.web.page.PageAssets;

/** A page has one source of assets, which is the class path as it was when the page was built. */
public final class WebAssets implements Plugin {
    private WebAssets() {}

    public static WebAssets classPath() {
        return new WebAssets();
    }

    @Override
    public void install(Game game) {
        Host.of(game).files().setAssets(PageAssets.ALL);
    }
}
