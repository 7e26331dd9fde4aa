package dev.terrarium.terminal;

import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.DisplayException;
import dev.terrarium.terminal.output.ColorDepth;
import java.io.IOError;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.ShutdownHooks;

/** The process's terminal: takes it over, and gives it back as it was. */
final class Tty {
    /** The alternate screen, no cursor, no wrapping at the right edge, focus reports, and all of kitty's keyboard protocol. */
    private static final byte[] TAKE_OVER =
            "\033[?1049h\033[?25l\033[?7l\033[?1004h\033[>31u".getBytes(StandardCharsets.UTF_8);
    /** Undoes that in reverse, and mouse reports too. Each screen has a keyboard mode of its own. */
    private static final byte[] GIVE_BACK =
            "\033[?1003l\033[?1005l\033[?1006l\033[<u\033[?1004l\033[m\033[?7h\033[?25h\033[?1049l"
                    .getBytes(StandardCharsets.UTF_8);

    /** Every movement of the mouse, in the form that has room for any column. */
    private static final String REPORT_MOUSE = "\033[?1003h\033[?1006h";

    private static final String IGNORE_MOUSE = "\033[?1003l";

    // JLine logs a stack trace for a terminal type that it does not know, and then carries on. Loggers are held weakly.
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private final Terminal terminal;
    private final OutputStream output;
    private final Attributes original;

    // Keeps a frame from being written into, or after, the bytes that give the screen back.
    private final ReentrantLock writing = new ReentrantLock();
    private volatile boolean takenOver;
    private volatile boolean gone;

    private Tty(Terminal terminal) {
        this.terminal = terminal;
        this.output = terminal.output();
        this.original = terminal.getAttributes();
    }

    static Tty open() {
        JLINE_LOG.setLevel(Level.OFF);
        // JLine's hook would close the input while the display still waits for the terminal's last answer.
        System.setProperty(ShutdownHooks.PROP_DISABLE_SHUTDOWN_HOOK, "true");
        Terminal terminal;
        try {
            terminal = TerminalBuilder.builder()
                    .system(true)
                    .provider("jni")
                    .dumb(false)
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .encoding(StandardCharsets.UTF_8)
                    .stdinEncoding(StandardCharsets.UTF_8)
                    .stdoutEncoding(StandardCharsets.UTF_8)
                    // The probe for this would swallow keys typed ahead.
                    .graphemeCluster(false)
                    .build();
        } catch (IOException | IllegalStateException failure) {
            Throwable[] reasons = failure.getSuppressed();
            throw unavailable(
                    reasons.length == 0
                            ? "Standard input or output is not a terminal"
                            : "The terminal cannot be opened: " + reasons[0]);
        }
        Tty tty = new Tty(terminal);
        if (terminal.getStringCapability(InfoCmp.Capability.cursor_address) == null) {
            tty.close();
            throw unavailable("This terminal (TERM=" + terminal.getType() + ") cannot move its cursor");
        }
        return tty;
    }

    private static DisplayException unavailable(String reason) {
        return new DisplayException(reason + ". Use --display window, or --display headless --ticks N.");
    }

    Terminal jline() {
        return terminal;
    }

    ColorDepth colorDepth() {
        String noColor = System.getenv("NO_COLOR");
        Integer colors = terminal.getNumericCapability(InfoCmp.Capability.max_colors);
        return ColorDepth.of(colors == null || (noColor != null && !noColor.isEmpty()) ? 0 : colors);
    }

    /** Empty if the terminal does not say, which it shows as 0 by 0. */
    Optional<Size> size() {
        List<Size> found = new ArrayList<>();
        attempt(() -> {
            org.jline.terminal.Size size = terminal.getSize();
            found.add(new Size(Math.max(0, size.getColumns()), Math.max(0, size.getRows())));
        });
        return found.stream()
                .filter(size -> size.width() > 0 || size.height() > 0)
                .findFirst();
    }

    /** Whether the terminal has been closed, from either end. */
    boolean isGone() {
        return gone;
    }

    boolean isTakenOver() {
        return takenOver && !gone;
    }

    void takeOver() {
        attempt(() -> {
            terminal.enterRawMode();
            // Entering the alternate screen twice would overwrite the saved place of the shell's cursor.
            if (!takenOver) {
                takenOver = true;
                send(TAKE_OVER, 0, TAKE_OVER.length);
            }
        });
    }

    void giveBack() {
        attempt(() -> {
            if (takenOver) {
                takenOver = false;
                send(GIVE_BACK, 0, GIVE_BACK.length);
            }
            terminal.setAttributes(original);
        });
    }

    /** On Windows only JLine can turn the mouse on. Elsewhere it declines if the terminal's description names no mouse, though most have one. */
    void trackMouse(boolean on) {
        attempt(() -> {
            if (!terminal.trackMouse(on ? Terminal.MouseTracking.Any : Terminal.MouseTracking.Off)) {
                write(on ? REPORT_MOUSE : IGNORE_MOUSE);
            }
        });
    }

    void write(String controls) {
        write(StandardCharsets.UTF_8.encode(controls));
    }

    void write(ByteBuffer bytes) {
        if (bytes.hasRemaining()) {
            attempt(() -> send(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining()));
        }
    }

    void close() {
        attempt(() -> {
            giveBack();
            gone = true;
            terminal.close();
        });
    }

    private void send(byte[] bytes, int offset, int length) throws IOException {
        output.write(bytes, offset, length);
        output.flush();
    }

    private interface Operation {
        void run() throws IOException;
    }

    /** A terminal that has gone away is no error to report, since there is nowhere to report it. It ends the game. */
    private void attempt(Operation operation) {
        writing.lock();
        try {
            if (!gone) {
                operation.run();
            }
        } catch (IOException | IOError | UncheckedIOException | IllegalStateException closed) {
            gone = true;
        } finally {
            writing.unlock();
        }
    }
}
