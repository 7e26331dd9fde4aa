/** The window, PNG screenshots, sound and assets. */
@SuppressWarnings({"module", "requires-automatic"}) // The launcher is compiled after this module.
module dev.terrarium.desktop {
    requires transitive dev.terrarium.engine;
    requires java.desktop;
    // As a provider for javax.sound it is resolved whenever it is there. It is an automatic module, which jlink would
    // refuse to every game if it were not optional.
    requires static com.github.trilarion.sound;
    requires static org.jspecify;

    exports dev.terrarium.desktop;
    exports dev.terrarium.desktop.audio to
            dev.terrarium.launcher,
            dev.terrarium.testing;
    exports dev.terrarium.desktop.window to
            dev.terrarium.launcher,
            dev.terrarium.testing;

    provides dev.terrarium.engine.host.DisplayProvider with
            dev.terrarium.desktop.window.WindowProvider;
}
