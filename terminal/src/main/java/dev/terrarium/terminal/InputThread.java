package dev.terrarium.terminal;

import dev.terrarium.engine.KeyPress;
import dev.terrarium.terminal.input.InputDecoder;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jline.utils.NonBlockingReader;

/** Reads the terminal on a thread of its own, so that the game never waits for a key. */
final class InputThread implements InputDecoder.Listener {
    /** Asks whether synchronised output is known, and then for the device attributes, which every terminal answers. */
    static final String QUESTIONS = "\033[?2026$p\033[c";

    private static final long ESCAPE_PAUSE_MILLIS = 50;
    private static final long REPLY_PATIENCE_MILLIS = 300;
    private static final int MOST_WAITING_KEYS = 4096;
    private static final Pattern SYNCHRONIZED_OUTPUT_KNOWN = Pattern.compile("\\?2026;[123]\\$y");

    private final NonBlockingReader reader;
    private final Queue<KeyPress> keys = new LinkedBlockingQueue<>(MOST_WAITING_KEYS);
    private final CountDownLatch answered = new CountDownLatch(1);
    private final long askedAt = System.nanoTime();
    private volatile boolean synchronizedOutput;
    private volatile boolean ended;

    InputThread(NonBlockingReader reader) {
        this.reader = reader;
    }

    void start() {
        Thread thread = new Thread(this::read, "terrarium-input");
        thread.setDaemon(true);
        thread.start();
    }

    private void read() {
        InputDecoder decoder = new InputDecoder(this);
        try {
            while (!ended) {
                int next = reader.read(ESCAPE_PAUSE_MILLIS);
                if (next == NonBlockingReader.READ_EXPIRED) {
                    decoder.pause();
                } else if (next == NonBlockingReader.EOF) {
                    ended = true;
                } else {
                    decoder.accept((char) next);
                }
            }
        } catch (IOException closed) {
            ended = true;
        }
    }

    @Override
    public void pressed(KeyPress press) {
        // A paste is held back and not cut short: the terminal keeps the rest until there is room.
        while (!keys.offer(press) && !ended) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    @Override
    public void reported(String report) {
        if (SYNCHRONIZED_OUTPUT_KNOWN.matcher(report).matches()) {
            synchronizedOutput = true;
        } else if (report.startsWith("?") && report.endsWith("c")) {
            answered.countDown();
        }
    }

    void drain(Consumer<KeyPress> target) {
        for (int waiting = keys.size(); waiting > 0; waiting--) {
            target.accept(keys.remove());
        }
    }

    boolean hasSynchronizedOutput() {
        return synchronizedOutput;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Stops reading, but not before replies that are on their way, which would otherwise land in the shell. */
    void stop() {
        long patience = TimeUnit.MILLISECONDS.toNanos(REPLY_PATIENCE_MILLIS) - (System.nanoTime() - askedAt);
        try {
            answered.await(patience, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        ended = true;
    }
}
