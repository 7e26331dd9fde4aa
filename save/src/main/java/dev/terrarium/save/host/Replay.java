package dev.terrarium.save.host;

import static java.util.Objects.requireNonNull;

import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.host.Ticker;
import dev.terrarium.engine.port.Setup;
import dev.terrarium.save.Saves;
import dev.terrarium.save.format.Cbor;
import dev.terrarium.save.format.Disk;
import dev.terrarium.save.format.Header;
import dev.terrarium.save.format.Json;
import dev.terrarium.save.format.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A recording that has been read and checked. */
@SuppressWarnings("exports") // It is exported only to modules that see the same packages.
public final class Replay {
    private static final int MOST_LINES = 1 << 23;

    private final String file;
    private final List<Line> lines = new ArrayList<>();
    private final PlayersCodec players = new PlayersCodec();
    private @Nullable Setup setup;

    public Replay(String file, byte[] bytes) {
        this.file = file;
        Disk.requireSmall(file, bytes.length);
        if (Cbor.isMarked(bytes)) {
            throw new FileException(file, "it is a save, not a replay.");
        }
        int number = 0;
        int end;
        for (int start = 0; start < bytes.length; start = end + 1, number++) {
            boolean blank = true;
            for (end = start; end < bytes.length && bytes[end] != '\n'; end++) {
                blank &= Character.isWhitespace(bytes[end]);
            }
            if (!blank) {
                parse(new Json(file, bytes, start, end - start, number), end == bytes.length)
                        .ifPresent(this::add);
            }
        }
        if (lines.isEmpty()) {
            throw new FileException(file, "it is cut short before its first tick.");
        }
    }

    public static Replay read(Path file) {
        return new Replay(file.toString(), Disk.read(file));
    }

    /** What the game in a save was started with. */
    public static Setup setupOfSave(Path file, String game) {
        Setup saved = Header.readSetup(Header.parseSave(file.toString(), Disk.read(file)));
        Header.requireGame(file.toString(), saved, game);
        return saved;
    }

    private Optional<Node> parse(Json line, boolean unfinished) {
        try {
            return Optional.of(line.parse());
        } catch (FileException failure) {
            if (setup == null) {
                throw new FileException(file, "it is not a Terrarium replay, or is cut short in its first line.");
            }
            // A process that is killed may leave half a line.
            if (unfinished) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    private void add(Node node) {
        if (setup == null) {
            Header.require(node, Header.REPLAY);
            setup = Header.readSetup(node.allow("format", "version", "game", "seed", "options", "files"));
            return;
        }
        Line line = LineCodec.read(node, players);
        if (lines.size() == MOST_LINES) {
            throw node.fault("the replay has more than the limit of " + MOST_LINES + " lines.");
        }
        if (!lines.isEmpty()) {
            requireToFollow(node, line);
        } else if (line.input().isPresent() || (line.tick() != 0 && line.state().isEmpty())) {
            throw node.fault("a replay begins at tick 0, or with a state.");
        }
        lines.add(line);
    }

    private void requireToFollow(Node node, Line line) {
        if (isComplete()) {
            throw node.fault("there is more after the replay's end.");
        }
        while (line.mark() == Line.Mark.REWIND && lines.size() > 1 && lastTick() > line.tick()) {
            lines.remove(lines.size() - 1);
        }
        long gap = line.tick() - lastTick();
        if (gap < (line.input().isPresent() ? 1 : 0) || gap > Line.LONGEST_GAP) {
            throw node.fault("tick " + line.tick() + " cannot follow tick " + lastTick()
                    + ": lines are in order, and at most " + Line.LONGEST_GAP + " ticks apart.");
        }
    }

    public long lastTick() {
        return lines.get(lines.size() - 1).tick();
    }

    /** Whether the recording was ended, and not cut off. */
    public boolean isComplete() {
        return lines.get(lines.size() - 1).mark() == Line.Mark.END;
    }

    /** What the game was started with. Throws if that was a game of another name. */
    public Setup setup(String game) {
        Header.requireGame(file, requireNonNull(setup), game);
        return setup;
    }

    /** Brings a game that has been set up to the recording's start. The result feeds the recorded input to {@code ticker}. */
    public Ticker play(Game game, Saves saves, Ticker ticker) {
        return new Replayer(file, lines, game, saves, ticker);
    }
}
