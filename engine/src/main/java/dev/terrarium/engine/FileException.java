package dev.terrarium.engine;

import java.io.IOException;

/** A save, scene, replay or level cannot be read or written. The message names the file and the cause, and is fit to show a player. */
public final class FileException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_MESSAGE = 1500;

    /** {@code place} is the file, with a line and a column where they are known. */
    public FileException(String place, String problem) {
        super(printable(place + ": " + problem));
    }

    /** A file that the system could not read or write. */
    public FileException(String place, String attempt, IOException cause) {
        this(place, attempt + ": " + reason(cause));
        initCause(cause);
    }

    // These two say only the file's name, and java.nio.file is not there in a browser.
    private static String reason(IOException cause) {
        return switch (cause.getClass().getSimpleName()) {
            case "NoSuchFileException" -> "there is no such file or folder.";
            case "AccessDeniedException" -> "permission is denied.";
            default -> cause.getMessage() + ".";
        };
    }

    // Messages quote the file, and go to a terminal.
    private static String printable(String message) {
        StringBuilder text = new StringBuilder();
        message.chars()
                .limit(LONGEST_MESSAGE)
                .forEach(unit -> text.append(Character.isISOControl(unit) ? '\uFFFD' : (char) unit));
        return message.length() > LONGEST_MESSAGE ? text + "..." : text.toString();
    }
}
