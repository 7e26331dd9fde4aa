package dev.terrarium.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

/** A file in which a game notes what it sees, one line for each change, so that a test in another process misses none. */
public record Notes(Path file) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    public void note(String subject, Object value) {
        try {
            Files.writeString(
                    file, subject + ": " + value + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** All that has been noted on a subject, in order. */
    public List<String> of(String subject) {
        try {
            return Files.readAllLines(file).stream()
                    .filter(line -> line.startsWith(subject + ": "))
                    .map(line -> line.substring(subject.length() + 2))
                    .toList();
        } catch (NoSuchFileException notBegun) {
            return List.of();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Waits until the latest note on a subject is this. */
    public void await(String subject, String latest) {
        await(
                subject,
                latest,
                notes -> !notes.isEmpty() && notes.get(notes.size() - 1).equals(latest));
    }

    /** Waits until the text typed so far is this. */
    public void awaitText(String text) {
        await("text", text, notes -> String.join("", notes).equals(text));
    }

    private void await(String subject, String wanted, Predicate<List<String>> test) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (List<String> notes = of(subject); !test.test(notes); notes = of(subject)) {
            assertThat(deadline - System.nanoTime())
                    .as("waiting for %s to be %s, after %s", subject, wanted, notes)
                    .isPositive();
            LockSupport.parkNanos(20_000_000);
        }
    }
}
