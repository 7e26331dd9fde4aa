package dev.terrarium.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A file that a game is set up from, such as a level, with the way to the files that it refers to. */
public final class GameFile {
    private final String name;
    private final Function<String, byte[]> reader;

    /** {@code reader} gives the contents for a name, and throws {@link FileException} if it cannot. */
    public GameFile(String name, Function<String, byte[]> reader) {
        this.name = normalized(name);
        this.reader = reader;
    }

    private static String normalized(String name) {
        List<String> kept = new ArrayList<>();
        for (String part : name.replace('\\', '/').split("/", -1)) {
            if (part.equals("..") && !kept.isEmpty() && !List.of("..", "").contains(kept.get(kept.size() - 1))) {
                kept.remove(kept.size() - 1);
            } else if (!part.equals(".")) {
                kept.add(part);
            }
        }
        return String.join("/", kept);
    }

    /** Its path, with forward slashes. */
    public String name() {
        return name;
    }

    /** Reads it. */
    public byte[] bytes() {
        return reader.apply(name);
    }

    /** The file at a path that this one gives, which starts from its folder unless it is absolute. */
    public GameFile sibling(String path) {
        boolean absolute = path.startsWith("/") || path.indexOf(':') == 1;
        return new GameFile(absolute ? path : name.substring(0, name.lastIndexOf('/') + 1) + path, reader);
    }

    @Override
    public String toString() {
        return name;
    }
}
