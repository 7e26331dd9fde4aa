package dev.terrarium.terminal;

import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.DisplayProvider;

/** Offers {@code --display terminal}. */
@SuppressWarnings("exports") // It is exported only to the launcher, which sees the same packages.
public final class TerminalProvider implements DisplayProvider {
    public TerminalProvider() {}

    @Override
    public String name() {
        return "terminal";
    }

    @Override
    public Display open(String title) {
        return TerminalDisplay.open();
    }
}
