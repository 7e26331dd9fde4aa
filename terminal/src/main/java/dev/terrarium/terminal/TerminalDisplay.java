package dev.terrarium.terminal;

import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.DisplayException;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.terminal.output.Screen;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;

/** Draws frames in the terminal, and reads its keys and mouse. Signals only set flags, which the loop acts on. */
@SuppressWarnings("exports") // The host package is exported to the same module as this one.
public final class TerminalDisplay implements Display {
    /** For a terminal that does not say how large it is. */
    private static final Size USUAL_SIZE = new Size(80, 24);
    /** Asks whether there is synchronised output, and which keyboard mode is on. */
    private static final String QUESTIONS = "\033[?2026$p\033[?u";
    /** Ends mouse, key and focus reports, and asks for the device attributes, which every terminal answers. */
    private static final String HUSH = "\033[?1003l\033[<u\033[?1004l\033[c";
    /** How long a game gets to end by itself after Ctrl-C. */
    private static final long INTERRUPT_PATIENCE_MILLIS = 1500;

    /** How long a process that is ending waits for a terminal that takes no output. */
    private static final long SHUTDOWN_PATIENCE_MILLIS = 3000;

    private static final int INTERRUPTED_STATUS = 130;

    private final Tty tty;
    private final InputThread input;
    private final Screen screen;
    private boolean reportsMouse;

    private final CountDownLatch closing = new CountDownLatch(1);
    private final AtomicBoolean resized = new AtomicBoolean();
    private final AtomicBoolean continued = new AtomicBoolean();
    private final AtomicBoolean suspending = new AtomicBoolean();
    private volatile boolean interrupted;
    private Size room;
    private @Nullable GameInput attached;

    private TerminalDisplay(Tty tty) {
        this.tty = tty;
        this.input = new InputThread(
                tty.jline().reader(),
                signal -> tty.jline().raise(signal.suspend() ? Terminal.Signal.TSTP : Terminal.Signal.INT));
        this.room = tty.size().orElse(USUAL_SIZE);
        this.screen = new Screen(room, tty.colorDepth());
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
        Runtime.getRuntime().addShutdownHook(new Thread(this::closeInTime, "terrarium-restore-terminal"));
        tty.takeOver();
        tty.write(QUESTIONS);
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
    public void attach(DrawPort drawing, DevicePort devices) {
        attached = new GameInput(drawing, devices, tty.jline());
        askForMouse();
    }

    private GameInput attached() {
        return Objects.requireNonNull(attached, "No game is attached.");
    }

    private void askForMouse() {
        if (reportsMouse != attached().wantsMouse()) {
            reportsMouse = !reportsMouse;
            tty.trackMouse(reportsMouse);
        }
    }

    @Override
    public boolean poll() {
        if (suspending.getAndSet(false)) {
            suspend();
        }
        if (continued.getAndSet(false)) {
            tty.takeOver();
            reportsMouse = false;
            attached().releaseAll();
            resized.set(true);
        }
        if (resized.getAndSet(false)) {
            room = tty.size().orElse(USUAL_SIZE);
            screen.reset(room);
        }
        attached().drawing().offerTerminal(room.width(), room.height());
        attached().feed(input, room);
        askForMouse();
        return !interrupted && !input.hasEnded() && !tty.isGone();
    }

    @Override
    public void show(Moment moment) {
        if (input.hasSynchronizedOutput()) {
            screen.useSynchronizedOutput();
        }
        tty.write(screen.update(attached().drawing().drawCells(moment, room.width(), room.height())));
    }

    /** Gives the terminal back and stops the whole job, as Ctrl-Z does outside raw mode. Returns after {@code fg}. */
    private void suspend() {
        if (File.separatorChar != '/') {
            return;
        }
        hush();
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

    /** Reads whatever reports are still on their way, which would otherwise land in the shell. */
    private void hush() {
        // While the game is suspended the shell has the terminal, and would get the answer.
        if (tty.isTakenOver()) {
            tty.write(HUSH);
            input.awaitAttributes();
        }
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
            if (!closing.await(INTERRUPT_PATIENCE_MILLIS, TimeUnit.MILLISECONDS)) {
                System.exit(INTERRUPTED_STATUS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void closeInTime() {
        Thread closer = new Thread(this::close, "terrarium-close-terminal");
        closer.setDaemon(true);
        closer.start();
        try {
            closer.join(SHUTDOWN_PATIENCE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** After a signal both the game and the shutdown hook call it. The second waits for the first. */
    @Override
    public synchronized void close() {
        if (closing.getCount() > 0) {
            closing.countDown();
            hush();
            input.stop();
            tty.close();
        }
    }
}
