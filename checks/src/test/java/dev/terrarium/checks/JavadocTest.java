package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import dev.terrarium.support.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compiles every example in the libraries' Javadoc. Of its paragraphs, the declarations become members, and the others a method's body. */
class JavadocTest {
    private static final Pattern EXAMPLE = Pattern.compile("<pre>\\{@code\n(.*?)}</pre>", Pattern.DOTALL);
    private static final Pattern DECLARATION = Pattern.compile("@|(public )?static ");

    /** The names that mean something else in one type's examples than in the rest. */
    private static final Map<String, String> OWN_NAMES = Map.of(
            "DistanceMap",
            "Cell hero; Terrain terrain;",
            "FieldOfView",
            "Cell hero;",
            "MapMemory",
            "Cell hero; IntGrid tiles;",
            "Terrain",
            "Cell orc, hero;",
            "TestGame",
            "TestGame game;");

    @Test
    void everyExampleCompiles() throws IOException {
        List<String> classes = new ArrayList<>();
        for (Path file : sources()) {
            String type = file.getFileName().toString().replace(".java", "");
            EXAMPLE.matcher(Files.readString(file))
                    .results()
                    .forEach(example -> classes.add(classOf(type, classes.size(), example.group(1))));
        }

        Compilation compilation =
                Javac.compile(Files.readString(Project.ROOT.resolve("checks/src/test/resources/javadoc-context.txt"))
                        + String.join("\n", classes));

        assertThat(classes).hasSizeGreaterThan(100);
        assertThat(compilation.errors()).isEmpty();
    }

    private static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("ecs", "engine", "levels", "save", "desktop", "launcher", "testing")) {
            try (Stream<Path> files = Files.walk(Project.ROOT.resolve(module + "/src/main/java"))) {
                files.filter(file -> file.toString().endsWith(".java")).sorted().forEach(sources::add);
            }
        }
        return sources;
    }

    private static String classOf(String type, int number, String comment) {
        String code = comment.replaceAll("(?m)^ *\\* ?", "").strip();
        boolean isExpression = code.endsWith(")") && !code.contains("\n");
        Map<Boolean, String> parts = Stream.of((isExpression ? "Object value = " + code + ";" : code).split("\n\n", -1))
                .collect(Collectors.partitioningBy(
                        part -> DECLARATION.matcher(part).lookingAt(), Collectors.joining("\n")));
        return "final class %sExample%d extends Context { %s\n%s\nvoid run() throws Exception {\n%s\n} }"
                .formatted(type, number, OWN_NAMES.getOrDefault(type, ""), parts.get(true), parts.get(false));
    }
}
