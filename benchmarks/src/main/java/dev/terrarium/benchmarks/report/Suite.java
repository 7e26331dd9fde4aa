package dev.terrarium.benchmarks.report;

import dev.terrarium.benchmarks.ecs.Contender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs everything and rewrites the figures in docs/performance.md. Given the names of jobs, it runs one round of those and
 * writes nothing.
 */
public final class Suite {
    private static final int ROUNDS = 3;
    private static final String BEGIN = "<!-- benchmarks/run writes from here -->\n";
    private static final String END = "<!-- to here -->\n";

    private Suite() {}

    public static void main(String[] args) throws IOException {
        List<Jdk> jdks = Stream.concat(
                        Stream.of(System.getProperty("java.home")), Stream.ofNullable(System.getenv("OTHER_JAVA_HOME")))
                .map(Path::of)
                .map(Jdk::new)
                .toList();
        Optional<Entt> entt = Entt.build();
        EcsTable headline = new EcsTable(jdks.get(0), 100_000);
        for (String job : args.length > 0 ? List.of(args) : Contender.JOBS) {
            for (int round = 0; round < (args.length > 0 ? 1 : ROUNDS); round++) {
                List<String> peers = round == 0 ? Contender.PEERS : rivals(headline, job);
                headline.measure(
                        job,
                        Stream.concat(Stream.of("arrays").filter(any -> job.equals("move")), peers.stream())
                                .toList(),
                        entt);
            }
        }
        if (args.length > 0) {
            System.out.print(EcsSections.times(headline));
            return;
        }
        List<EcsTable> others = new ArrayList<>();
        for (Jdk jdk : jdks) {
            IntStream.of(1000, 100_000, 1_000_000)
                    .filter(count -> count != headline.count || !jdk.equals(headline.jdk))
                    .forEach(count -> others.add(new EcsTable(jdk, count)));
        }
        others.forEach(
                table -> Contender.JOBS.forEach(job -> table.measure(job, rivals(headline, job), Optional.empty())));

        String figures = String.join(
                "\n",
                machine(),
                EcsSections.speeds(headline, others),
                EcsSections.times(headline),
                new EngineSections(jdks).all());
        Path page = Path.of("docs/performance.md");
        String old = Files.readString(page);
        Files.writeString(
                page,
                old.substring(0, old.indexOf(BEGIN) + BEGIN.length()) + figures + old.substring(old.indexOf(END)));
        Files.writeString(Path.of("docs/performance.svg"), Chart.svg(headline));
    }

    private static List<String> rivals(EcsTable headline, String job) {
        return headline.peersBySpeed(job).subList(0, 2);
    }

    private static String machine() throws IOException {
        Path description = Path.of("/proc/cpuinfo");
        String processor = (Files.exists(description) ? Files.readAllLines(description) : List.<String>of())
                .stream()
                        .filter(line -> line.startsWith("model name"))
                        .map(line -> line.substring(line.indexOf(':') + 1).strip())
                        .findFirst()
                        .orElse(System.getProperty("os.arch"));
        return "Measured on " + Runtime.getRuntime().availableProcessors() + " cores of " + processor + ", under "
                + System.getProperty("os.name") + ".\n";
    }
}
