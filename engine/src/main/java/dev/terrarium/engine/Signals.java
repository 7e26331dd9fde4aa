package dev.terrarium.engine;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.World;

/** What one world's systems ask of the game. */
record Signals(
        EventReader<Quit> quits,
        EventReader<Sound> sounds,
        EventReader<Tone> tones,
        EventReader<SaveGame> saves,
        EventReader<LoadGame> loads) {
    static Signals of(World world) {
        return new Signals(
                world.reader(Quit.class),
                world.reader(Sound.class),
                world.reader(Tone.class),
                world.reader(SaveGame.class),
                world.reader(LoadGame.class));
    }

    boolean areSilent() {
        return quits.isEmpty() && sounds.isEmpty() && tones.isEmpty() && saves.isEmpty() && loads.isEmpty();
    }
}
