package dev.terrarium.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A real terminal with a shell in it, on a tmux server of its own. */
public final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration BETWEEN_TAPS = Duration.ofMillis(500);
    private static final AtomicInteger SERVERS = new AtomicInteger();

    private final Path folder;
    private final String socket;
    private int modesRead;

    public Tmux(Path folder) {
        this.folder = folder;
        // A server that has been told to end still listens for a moment, so no socket is used twice.
        socket = folder.resolve("tmux" + SERVERS.incrementAndGet()).toString();
        tmux(
                "-f",
                "/dev/null",
                "new-session",
                "-d",
                "-x",
                "80",
                "-y",
                "24",
                "-c",
                folder.toString(),
                "env TERM=xterm-256color XDG_DATA_HOME='" + Project.dataFolder(folder) + "' PS1='ready> ' sh -i");
        await("ready>");
    }

    public String tmux(String... words) {
        Command command = Command.run(Stream.concat(Stream.of("tmux", "-u", "-S", socket), Stream.of(words))
                .toArray(String[]::new));
        assertThat(command.status()).as(command.err()).isZero();
        return command.out();
    }

    public void enter(String line) {
        tmux("send-keys", "-l", line);
        press("Enter");
    }

    public void press(String key) {
        tmux("send-keys", key);
    }

    /** Taps a key until a text shows. How far one tap moves a player depends on how many ticks a busy machine fits in. */
    public void tapUntil(String key, String text) {
        long[] nextTap = {System.nanoTime()};
        await("shows " + text, screen -> {
            if (screen.contains(text)) {
                return true;
            }
            if (System.nanoTime() - nextTap[0] >= 0) {
                press(key);
                nextTap[0] = System.nanoTime() + BETWEEN_TAPS.toNanos();
            }
            return false;
        });
    }

    public String screen() {
        return tmux("capture-pane", "-p");
    }

    public String screenWithColors() {
        return tmux("capture-pane", "-p", "-e");
    }

    public String format(String format) {
        return tmux("display-message", "-p", format).strip();
    }

    /** The Java process that the shell has started. */
    public ProcessHandle game() {
        return games().findFirst().orElseThrow();
    }

    public boolean hasGame() {
        return games().findAny().isPresent();
    }

    private Stream<ProcessHandle> games() {
        return ProcessHandle.of(Long.parseLong(format("#{pane_pid}")))
                .orElseThrow()
                .descendants()
                .filter(process -> process.info().command().orElse("").endsWith("java"));
    }

    public String await(String text) {
        return await("shows " + text, screen -> screen.contains(text));
    }

    public String await(String description, Predicate<String> test) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            String screen = screen();
            if (test.test(screen)) {
                return screen;
            }
            assertThat(deadline - System.nanoTime())
                    .as("waiting until the screen %s:%n%s", description, screen)
                    .isPositive();
            LockSupport.parkNanos(30_000_000);
        }
    }

    /** The terminal's modes, as the shell finds them. */
    public String modes() throws IOException {
        String file = "stty" + ++modesRead;
        enter("stty -g >" + file + "; echo " + file + " is'' saved");
        await(file + " is saved");
        return Files.readString(folder.resolve(file));
    }

    /** Fails unless the screen, the cursor, the colours and the modes are as they were at the first call of {@link #modes}. */
    public void assertGivenBack(String modesBefore) throws IOException {
        await(
                "is the shell's again",
                screen -> screen.contains("stty1 is saved") && screen.strip().endsWith("ready>"));
        assertThat(screen()).doesNotContain("keys:", "^[");
        assertThat(format("#{alternate_on} #{cursor_flag} #{wrap_flag} #{mouse_any_flag}"))
                .isEqualTo("0 1 1 0");
        assertThat(modes()).isNotBlank().isEqualTo(modesBefore);
        assertThat(screenWithColors()).doesNotContain("\033[");
    }

    /** Where the game's threads are. */
    public String stacks() {
        return Command.run(Project.JAVA_HOME + "/bin/jstack", "" + game().pid()).out();
    }

    @Override
    public void close() {
        Command.run("tmux", "-S", socket, "kill-server");
    }
}
