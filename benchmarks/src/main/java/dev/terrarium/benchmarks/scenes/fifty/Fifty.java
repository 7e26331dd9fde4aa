package dev.terrarium.benchmarks.scenes.fifty;

import dev.terrarium.benchmarks.ecs.Job;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Fifty small systems over entities that are spread over a hundred sets of twelve components. */
public final class Fifty {
    static final int COMPONENTS = 12;
    private static final int TABLES = 100;
    private static final int[] SETS =
            new Random(1).ints(1, 1 << COMPONENTS).distinct().limit(TABLES).toArray();

    private Fifty() {}

    public static Job prepare(String contender, int count) {
        return switch (contender) {
            case "plain" -> TerrariumFifty.job(count);
            case "Artemis" -> new ArtemisFifty(count).job();
            case "Dominion" -> new DominionFifty(count).job();
            case "Ashley" -> new AshleyFifty(count).job();
            case "Fleks" -> new FleksFifty(count).job();

            default -> throw new IllegalArgumentException("The fifty systems have no contender " + contender + ".");
        };
    }

    /** Those of the twelve that the nth entity has. */
    static <T> List<T> pick(int n, List<T> all) {
        return IntStream.range(0, COMPONENTS)
                .filter(bit -> (SETS[n % TABLES] >> bit & 1) != 0)
                .mapToObj(all::get)
                .toList();
    }

    /** The first value of each of the nth entity's fields. */
    static int start(int n) {
        return 1 + n % 61;
    }
}
