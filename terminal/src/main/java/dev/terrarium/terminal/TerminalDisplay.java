package dev.terrarium.terminal;

import dev.terrarium.engine.Frame;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.DisplayException;
import dev.terrarium.terminal.output.Screen;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jline.terminal.Terminal;

/** Draws frames in the top left of the terminal, and reads its keys. Signals only set flags, which the loop acts on. */
@SuppressWarnings("exports") // The host package is exported to the same module as this one.
public final class TerminalDisplay implements Display {
    private static final Size UNLIMITED = new Size(Game.LARGEST_SIDE, Game.LARGEST_SIDE);
    /** How long a game gets to end by itself after Ctrl-C. */
    private static final long INTERRUPT_PATIENCE_MILLIS = 1500;

    private static final int INTERRUPTED_STATUS = 130;

    private final Tty tty;
    private final InputThread input;
    private final Screen screen;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final AtomicBoolean resized = new AtomicBoolean();
    private final AtomicBoolean continued = new AtomicBoolean();
    private final AtomicBoolean suspending = new AtomicBoolean();
    private volatile boolean interrupted;

    private TerminalDisplay(Tty tty) {
        this.tty = tty;
        this.input = new InputThread(tty.jline().reader());
        this.screen = new Screen(tty.size().orElse(UNLIMITED), tty.colorDepth());
    }

    /** Takes over the terminal. Throws {@link DisplayException} if there is none that can show a game. */
    public static TerminalDisplay open() {
        TerminalDisplay display = new TerminalDisplay(Tty.open());
        display.start();
        return display;
    }

    private void start() {
        // In raw mode JLine raises these for Ctrl-C, Ctrl-\ and Ctrl-Z too.
        tty.jline().handle(Terminal.Signal.INT, signal -> interrupt());
        tty.jline().handle(Terminal.Signal.QUIT, signal -> interrupt());
        catchSuspension();
        tty.jline().handle(Terminal.Signal.CONT, signal -> continued.set(true));
        tty.jline().handle(Terminal.Signal.WINCH, signal -> resized.set(true));
        tty.takeOver();
        tty.write(ByteBuffer.wrap(InputThread.QUESTIONS.getBytes(StandardCharsets.UTF_8)));
        input.start();
    }

    private void catchSuspension() {
        tty.jline().handle(Terminal.Signal.TSTP, signal -> suspending.set(true));
    }

    @Override
    public Optional<Size> size() {
        return tty.size();
    }

    @Override
    public boolean poll(Consumer<KeyPress> keys) {
        if (suspending.getAndSet(false)) {
            suspend();
        }
        if (continued.getAndSet(false)) {
            tty.takeOver();
            resized.set(true);
        }
        if (resized.getAndSet(false)) {
            screen.reset(tty.size().orElse(UNLIMITED));
        }
        input.drain(keys);
        return !interrupted && !input.hasEnded() && !tty.isGone();
    }

    @Override
    public void show(Frame frame) {
        if (input.hasSynchronizedOutput()) {
            screen.useSynchronizedOutput();
        }
        tty.write(screen.update(frame));
    }

    /** Gives the terminal back and stops the whole job, as Ctrl-Z does outside raw mode. Returns after {@code fg}. */
    private void suspend() {
        if (File.separatorChar != '/') {
            return;
        }
        tty.giveBack();
        tty.jline().handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_DFL);
        try {
            // Java cannot send this signal. The shell is of the same job, so it stops too and ends only after fg.
            new ProcessBuilder("sh", "-c", "kill -s TSTP 0").start().waitFor();
        } catch (IOException failure) {
            throw new UncheckedIOException("Cannot suspend the game", failure);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        catchSuspension();
        continued.set(true);
    }

    /** Asks the loop to end, and ends the process if a stuck system keeps the loop from hearing it. */
    private void interrupt() {
        interrupted = true;
        Thread watchdog = new Thread(this::exitUnlessClosed, "terrarium-interrupt");
        watchdog.setDaemon(true);
        watchdog.start();
    }

    private void exitUnlessClosed() {
        try {
            if (!closed.await(INTERRUPT_PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
                System.exit(INTERRUPTED_STATUS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        input.stop();
        tty.close();
        closed.countDown();
    }
}
