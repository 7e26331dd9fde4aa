package dev.terrarium.launcher;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.OptionSpec;

/** One flag's value, once the command line has been parsed. */
record Flag<T>(OptionSpec option) {
    Optional<T> given() {
        return Optional.ofNullable(option.<@Nullable T>getValue());
    }
}
