/** The terminal display. Games reach it through the launcher. */
@SuppressWarnings("module") // The launcher is compiled after this module.
module dev.terrarium.terminal {
    requires transitive dev.terrarium.engine;
    requires java.logging;
    requires org.jline.terminal;
    requires org.jline.terminal.jni;
    requires static org.jspecify;

    exports dev.terrarium.terminal to
            dev.terrarium.launcher;

    provides dev.terrarium.engine.host.DisplayProvider with
            dev.terrarium.terminal.TerminalProvider;
}
