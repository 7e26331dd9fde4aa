package dev.terrarium.desktop.window;

import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.DisplayProvider;

/** Offers {@code --display window}. */
@SuppressWarnings("exports") // It is exported only to the launcher, which sees the same packages.
public final class WindowProvider implements DisplayProvider {
    public WindowProvider() {}

    @Override
    public String name() {
        return "window";
    }

    @Override
    public Display open(String title) {
        return WindowDisplay.open(title);
    }
}
