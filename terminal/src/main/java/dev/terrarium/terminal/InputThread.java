package dev.terrarium.terminal;

import dev.terrarium.terminal.input.InputDecoder;
import dev.terrarium.terminal.input.TerminalEvent;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.NonBlockingReader;

/** Reads the terminal on a thread of its own, so that the game never waits for a key. */
final class InputThread {
    /** An event, and when it came. */
    record Arrival(TerminalEvent event, long nanos) {}

    private static final long ESCAPE_PAUSE_MILLIS = 50;
    /** Every terminal answers, so only a slow link uses much of this. */
    private static final long REPLY_PATIENCE_MILLIS = 2000;

    private static final int MOST_WAITING_KEYS = 4096;
    private static final Pattern SYNCHRONIZED_OUTPUT_KNOWN = Pattern.compile("\\?2026;[123]\\$y");

    private static final Pattern KEYBOARD_FLAGS = Pattern.compile("\\?(\\d{1,3})u");
    /** Event types, and every key as a control sequence. */
    private static final int RELEASE_FLAGS = 2 | 8;

    private final NonBlockingReader reader;
    private final Consumer<TerminalEvent.Signal> signals;
    private final Queue<Arrival> arrivals = new LinkedBlockingQueue<>(MOST_WAITING_KEYS);
    private final Semaphore attributeReplies = new Semaphore(0);
    private volatile boolean synchronizedOutput;
    private volatile boolean ended;

    private volatile boolean reportsReleases;

    InputThread(NonBlockingReader reader, Consumer<TerminalEvent.Signal> signals) {
        this.signals = signals;
        this.reader = reader;
    }

    void start() {
        Thread thread = new Thread(this::read, "terrarium-input");
        thread.setDaemon(true);
        thread.start();
    }

    private void read() {
        InputDecoder decoder = new InputDecoder(this::receive);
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
        // No reply can come any more.
        attributeReplies.release();
    }

    private void receive(TerminalEvent event) {
        if (event instanceof TerminalEvent.Reply reply) {
            replied(reply.text());
        } else if (event instanceof TerminalEvent.Signal signal) {
            signals.accept(signal);
        } else {
            // A paste is held back and not cut short: the terminal keeps the rest until there is room.
            while (!arrivals.offer(new Arrival(event, System.nanoTime())) && !ended) {
                LockSupport.parkNanos(1_000_000);
            }
        }
    }

    private void replied(String reply) {
        Matcher keyboard = KEYBOARD_FLAGS.matcher(reply);
        if (keyboard.matches()) {
            reportsReleases = (Integer.parseInt(keyboard.group(1)) & RELEASE_FLAGS) == RELEASE_FLAGS;
        } else if (SYNCHRONIZED_OUTPUT_KNOWN.matcher(reply).matches()) {
            synchronizedOutput = true;
        } else if (reply.startsWith("?") && reply.endsWith("c")) {
            attributeReplies.release();
        }
    }

    void drain(Consumer<Arrival> target) {
        for (int waiting = arrivals.size(); waiting > 0; waiting--) {
            target.accept(arrivals.remove());
        }
    }

    boolean reportsReleases() {
        return reportsReleases;
    }

    boolean hasSynchronizedOutput() {
        return synchronizedOutput;
    }

    boolean hasEnded() {
        return ended;
    }

    /** Waits for the reply to a request for the device attributes, and so for all that was sent before it. */
    void awaitAttributes() {
        try {
            attributeReplies.tryAcquire(REPLY_PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void stop() {
        ended = true;
    }
}
