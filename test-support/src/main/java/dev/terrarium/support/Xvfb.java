package dev.terrarium.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A real X server of its own, with one program's window on it. */
public final class Xvfb implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Path folder;
    private final Process server;
    private final String display;
    private final List<Process> programs = new ArrayList<>();
    private String window = "root";

    public Xvfb(Path folder) throws IOException {
        this.folder = folder;
        // It picks a free number and prints it. Without -noreset it would restart whenever its last client left.
        server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "2400x1400x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":"
                + new BufferedReader(new InputStreamReader(server.getInputStream(), StandardCharsets.UTF_8)).readLine();
    }

    /** Runs a command on this display, to its end. */
    public String run(String... words) {
        Command command = Command.run(Stream.concat(Stream.of("env", "DISPLAY=" + display), Stream.of(words))
                .toArray(String[]::new));
        assertThat(command.status()).as(command.err()).isZero();
        return command.out();
    }

    /** Starts the probe in a window, which takes the focus by itself. */
    public Process startProbe(List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .inheritIO()
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectInput(ProcessBuilder.Redirect.PIPE);
        builder.environment().put("DISPLAY", display);
        Process program = builder.start();
        programs.add(program);
        window = run("timeout", "30", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^probe$")
                .strip();
        await("has been painted", image -> (image.getRGB(5, image.getHeight() - 5) & 0xFFFFFF) == 0xFF0000);

        return program;
    }

    public String window() {
        return window;
    }

    public BufferedImage await(String description, Predicate<BufferedImage> test) throws IOException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            Path file = folder.resolve("window.png");
            run("import", "-window", window, "PNG24:" + file);
            BufferedImage image = ImageIO.read(file.toFile());
            if (test.test(image)) {
                return image;
            }
            assertThat(deadline - System.nanoTime())
                    .as("waiting until the window " + description)
                    .isPositive();
        }
    }

    @Override
    public void close() {
        programs.forEach(Process::destroyForcibly);
        server.destroy();
    }
}
