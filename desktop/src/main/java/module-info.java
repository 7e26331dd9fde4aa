/** The window, PNG screenshots, sound and assets. */
@SuppressWarnings("module") // The launcher is compiled after this module.
module dev.terrarium.desktop {
    requires transitive dev.terrarium.engine;
    requires java.desktop;
    requires static org.jspecify;

    exports dev.terrarium.desktop;
    exports dev.terrarium.desktop.audio to
            dev.terrarium.launcher;
    exports dev.terrarium.desktop.window to
            dev.terrarium.launcher,
            dev.terrarium.testing;

    provides dev.terrarium.engine.host.DisplayProvider with
            dev.terrarium.desktop.window.WindowProvider;
}
