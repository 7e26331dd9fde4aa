package dev.terrarium.web.standin;

import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Size;
import dev.terrarium.save.Saves;
import dev.terrarium.web.page.PageAssets;
import dev.terrarium.web.page.PageFlags;
import dev.terrarium.web.page.PageRun;
import java.util.Optional;
import java.util.function.Supplier;

/** Takes the launcher's flags from the page's address. */
public final class WebLauncher {
    private final String name;
    private final PageFlags flags = new PageFlags();

    public WebLauncher(String name) {
        this.name = name;
    }

    public Supplier<Integer> intFlag(String flag, int defaultValue, int least, int most, String description) {
        String key = flags.declare(flag);
        return () -> (int) flags.number(key, defaultValue, least, most);
    }

    public Supplier<Size> sizeFlag(Size defaultSize, Size smallest) {
        flags.declare("--size");
        return () -> flags.size(defaultSize, smallest);
    }

    public Supplier<Optional<GameFile>> fileFlag(String flag, String description) {
        String key = flags.declare(flag);
        return () -> flags.text(key).map(path -> new GameFile(path, PageAssets.ALL::bytes));
    }

    public WebLauncher saves(Saves withMigrations) {
        return this;
    }

    public void launch(String[] args, Plugin plugin) {
        new PageRun(name, flags).start(plugin);
    }
}
