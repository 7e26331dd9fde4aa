package dev.terrarium.benchmarks;

import dev.terrarium.engine.Game;
import dev.terrarium.examples.bounce.Bounce;
import dev.terrarium.save.Saves;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** Saves bounce to a binary file, which includes waiting for the disk, and loads it. The peer writes and reads as many plain bytes. */
@Fork(
        value = 2,
        jvmArgs = {"-Xms3g", "-Xmx3g"})
public class SaveBenchmark extends Defaults {
    @Param({"100000", "1000000"})
    public int count;

    private final Saves saves = new Saves();
    private final Path file = Path.of(System.getProperty("java.io.tmpdir"), "terrarium-benchmark-" + UUID.randomUUID());
    private Game game = new Game(0);
    private byte[] bytes = new byte[0];

    @Setup
    public void populate() {
        game = new Game(0).install(new Bounce(count, Bounce.STANDARD_SIZE));
        bytes = saves.toBytes(game);
        save();
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public void save() {
        saves.save(game, file);
    }

    @Benchmark
    public void load() {
        saves.load(game, file);
    }

    @Benchmark
    public void plainWrite() throws IOException {
        try (FileOutputStream out = new FileOutputStream(file.toFile())) {
            out.write(bytes);
            out.getFD().sync();
        }
    }

    @Benchmark
    public byte[] plainRead() throws IOException {
        return Files.readAllBytes(file);
    }
}
