package dev.terrarium.launcher;

import dev.terrarium.engine.FileException;
import dev.terrarium.engine.host.Printable;
import java.io.PrintWriter;
import java.io.StringWriter;

/** Where a launcher's reports go. They quote the game's text, so nothing in them may reach the terminal as a command. */
final class Console {
    private final String name;

    Console(String name) {
        this.name = name;
    }

    void print(String text) {
        System.out.print(Printable.of(text));
    }

    void complain(String message) {
        System.err.println(Printable.of(name + ": " + message));
    }

    void trace(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        System.err.print(Printable.of(trace.toString()));
    }

    /** Standard output keeps its failures to itself until it is asked. */
    void requireWritten() {
        if (System.out.checkError()) {
            throw new FileException(
                    "standard output", "it cannot be written. Check that its disk has room, or that its pipe is open.");
        }
    }
}
