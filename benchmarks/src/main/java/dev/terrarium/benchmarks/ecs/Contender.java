package dev.terrarium.benchmarks.ecs;

import java.util.List;

/** One library, used in one way. Every world has the moving system's query, as a game's would. */
public interface Contender {
    List<String> JOBS =
            List.of("move", "move26", "move1000", "frame", "spawn", "spawnBatch", "toggle", "toggleAll", "lookup");
    List<String> PEERS = List.of("Artemis", "Dominion", "Ashley", "Fleks");

    /** Position += velocity × dt, with the entities spread over so many sets of tags. */
    Job move(int count, int tables);

    Job frame(int count);

    /** Spawns entities with a position and a velocity of their own, and then despawns them, one at a time. */
    Job spawn(int count);

    /** The same, with whatever the library has for many at once. */
    default Job spawnBatch(int count) {
        return spawn(count);
    }

    /** Adds a component to each entity, and then removes it from each. */
    Job toggle(int count);

    default Job toggleAll(int count) {
        return toggle(count);
    }

    /** Reads every position through handles in random order. */
    Job lookup(int count);

    static Contender named(String name) {
        return switch (name) {
            case "plain" -> new Terrarium(false, false);
            case "cached" -> new Terrarium(true, false);
            case "plainSparse" -> new Terrarium(false, true);
            case "cachedSparse" -> new Terrarium(true, true);
            case "Artemis" -> new ArtemisPeer();
            case "Dominion" -> new DominionPeer();
            case "Ashley" -> new AshleyPeer();
            case "Fleks" -> new FleksPeer();
            default -> throw new IllegalArgumentException("There is no contender " + name + ".");
        };
    }

    static Job prepare(String contender, String job, int count) {
        if (contender.equals("arrays")) {
            return HandWritten.move(count);
        }
        Contender library = named(contender);
        return switch (job) {
            case "move" -> library.move(count, 1);
            case "move26" -> library.move(count, 26);
            case "move1000" -> library.move(count, 1000);
            case "frame" -> library.frame(count);
            case "spawn" -> library.spawn(count);
            case "spawnBatch" -> library.spawnBatch(count);
            case "toggle" -> library.toggle(count);
            case "toggleAll" -> library.toggleAll(count);
            case "lookup" -> library.lookup(count);
            default -> throw new IllegalArgumentException("There is no job " + job + ".");
        };
    }
}
