package dev.terrarium.examples.dungeon;

import dev.terrarium.save.SavedWorld;
import dev.terrarium.save.Saves;
import java.util.List;

/** Brings the saves of earlier versions up to date. */
final class Migrations {
    static final Saves SAVES = new Saves().withMigration(1, Migrations::dropKeysAndCamera);

    private Migrations() {}

    /** Version 0.1.0 had them in the simulation. */
    private static void dropKeysAndCamera(SavedWorld old) {
        old.dropSystem("SaveKeys.handle");
        List.of("Input", "KeyPress", "TypedAhead", "FileFailed", "Camera", "CameraLimit", "Follow")
                .forEach(type -> old.drop("terrarium." + type));
    }
}
