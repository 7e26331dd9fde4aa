package dev.terrarium.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.TypeConversionException;

/** The flags for saving, recording and checking. */
final class StateFlags {
    private final Flags flags;
    private final Flag<Path> record;
    private final Flag<Path> replay;
    private final Flag<Path> save;
    private final Flag<Path> load;
    private final Flag<Boolean> check;

    StateFlags(Flags flags) {
        this.flags = flags;
        save = flags.add(
                "--save",
                "FILE",
                Path.class,
                StateFlags::writable,
                "On exit, save the game: as JSON to a .json file, and otherwise in binary.");
        load = flags.add("--load", "FILE", Path.class, Path::of, "Start from a save.");
        record = flags.add("--record", "FILE", Path.class, StateFlags::recordable, "Record a replay of the run.");
        replay = flags.add(
                "--replay", "FILE", Path.class, Path::of, "Play a replay, and check that it comes out the same.");
        check = flags.toggle(
                "--check-determinism",
                "Run each tick twice, and name the first system that differs, or painter that changes a world.");
    }

    /** Refuses, before the game is played, a file that could not be written after it. */
    static Path writable(String text) {
        Path file = Path.of(text);
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file)) {
            throw new TypeConversionException("'" + text + "' is a folder.");
        }
        if (folder == null || !Files.isDirectory(folder)) {
            throw new TypeConversionException("the folder " + folder + " does not exist.");
        }
        if (!Files.isWritable(folder)) {
            throw new TypeConversionException("the folder " + folder + " cannot be written to.");
        }
        return file;
    }

    private static Path recordable(String text) throws IOException {
        Path file = writable(text);
        if (Files.isRegularFile(file) && Files.size(file) > 0) {
            try (InputStream in = Files.newInputStream(file)) {
                if (!new String(in.readNBytes(64), UTF_8).contains("terrarium-replay")) {
                    throw new TypeConversionException(
                            "it would overwrite " + text + ", which is not a replay. Choose another file.");
                }
            }
        }
        return file;
    }

    void requireConsistent() {
        if (load().isPresent() && replay().isPresent()) {
            throw flags.mistake("--load cannot go with --replay, which holds its own start.");
        }
        requireApart(record, save);
        requireApart(record, load);
        requireApart(record, replay);
        requireApart(save, replay);
    }

    private void requireApart(Flag<Path> written, Flag<Path> other) {
        written.given()
                .ifPresent(one -> other.given().filter(two -> isSame(one, two)).ifPresent(same -> {
                    throw flags.mistake(written.option().longestName() + " would overwrite " + same + ", which "
                            + other.option().longestName() + " uses. Choose another file.");
                }));
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(
                    one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize());
        } catch (IOException oneDoesNotExistYet) {
            return false;
        }
    }

    Optional<Path> record() {
        return record.given();
    }

    Optional<Path> replay() {
        return replay.given();
    }

    Optional<Path> save() {
        return save.given();
    }

    Optional<Path> load() {
        return load.given();
    }

    boolean checksDeterminism() {
        return check.given().orElse(false);
    }
}
