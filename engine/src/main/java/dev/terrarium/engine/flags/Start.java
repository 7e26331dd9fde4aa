package dev.terrarium.engine.flags;

import dev.terrarium.engine.port.Setup;

/** The save or the replay that a run starts from, and what its game was started with. */
public record Start(String file, Setup setup) {
    FlagException contradictedBy(String flag, Object recorded) {
        return new FlagException(file + " was made with " + flag + " " + recorded + ", which cannot be changed. Leave "
                + flag + " out.");
    }
}
