package dev.terrarium.processor;

import com.palantir.javapoet.JavaFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;

/** What a user's build depends on. Maven builds the ECS after the processor, so these tests compile it themselves. */
final class Library {
    static final List<Path> PROCESSOR = List.of(locate(TerrariumProcessor.class), locate(JavaFile.class));
    static final List<Path> ECS = List.of(compileEcs(), locate(NullMarked.class));

    private Library() {}

    static Path locate(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException failure) {
            throw new IllegalStateException(failure);
        }
    }

    static String searchPath(List<Path> entries) {
        return entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    private static Path compileEcs() {
        try {
            Path classes = locate(Library.class).resolveSibling("ecs-classes");
            for (Path stale : Project.files(Files.createDirectories(classes), "")) {
                Files.delete(stale);
            }
            Stream<Path> sources = Project.files(Path.of("../ecs/src/main/java"), ".java").stream();
            Compilation.of(
                            List.of(
                                    "--release",
                                    "17",
                                    "-d",
                                    classes.toString(),
                                    "-cp",
                                    locate(NullMarked.class).toString(),
                                    "-processorpath",
                                    searchPath(PROCESSOR)),
                            sources.filter(file -> !file.endsWith("module-info.java"))
                                    .toList(),
                            List.of())
                    .assertClean();
            return classes;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
