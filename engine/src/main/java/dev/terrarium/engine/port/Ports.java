package dev.terrarium.engine.port;

/** The narrow sides of a game that Terrarium's own modules use. Each takes only the one that it needs. */
public interface Ports {
    TickPort ticking();

    LocalPort local();

    DrawPort drawing();

    DevicePort devices();

    InspectPort inspecting();

    SoundPort sound();

    FilePort files();
}
