package dev.terrarium.processor;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;

/** A user's project in a folder, which can be edited, built again and run. */
record Project(Path folder) {
    /** On one line, so that a snippet's lines are off by exactly one. */
    private static final String HEADER = "import dev.terrarium.ecs.*; import java.util.*;\n";

    /** Compiles without a warning, and runs {@code Snippet.main} with its assertions on. */
    static void run(String source, Path folder) throws IOException, ReflectiveOperationException {
        Project project = new Project(folder).snippet(source);
        project.javac().assertClean();
        project.runMain("Snippet");
    }

    /** The class {@code Snippet}, with these statements as its {@code main}. */
    static String main(String statements) {
        return "public class Snippet { private Snippet() {} public static void main(String[] args) {\n" + statements
                + "} }";
    }

    static List<Path> files(Path root, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            return all.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    // The folders are Gradle's, so that every tool can build the same project.
    Path sources() {
        return folder.resolve("src/main/java");
    }

    Path classes() {
        return folder.resolve("build/classes/java/main");
    }

    Path generated() {
        return folder.resolve("build/generated/sources/annotationProcessor/java/main");
    }

    Project write(String path, String text) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        return this;
    }

    Project snippet(String source) throws IOException {
        return write("src/main/java/Snippet.java", HEADER + source);
    }

    /** What javac and ecj both need. The classes of an earlier build are on the class path. */
    List<String> options(String... more) throws IOException {
        List<Path> classPath = new ArrayList<>(Library.ECS);
        classPath.add(Files.createDirectories(classes()));
        List<String> options = new ArrayList<>(List.of(more));
        options.addAll(List.of("-d", classes().toString()));
        options.addAll(List.of("-s", Files.createDirectories(generated()).toString()));
        options.addAll(List.of("-cp", Library.searchPath(classPath)));
        options.addAll(List.of("-processorpath", Library.searchPath(Library.PROCESSOR)));
        return options;
    }

    Compilation javac(Processor... processors) throws IOException {
        return Compilation.of(
                options("-Xlint:all,-auxiliaryclass,-path"), files(sources(), ".java"), List.of(), processors);
    }

    /** The text of each generated source file and of the list of providers. */
    Map<String, String> output() throws IOException {
        Map<String, String> texts = new TreeMap<>();
        for (Path file : files(generated(), ".java")) {
            texts.put(file.getFileName().toString(), Files.readString(file));
        }
        for (Path file : files(classes(), "$Provider")) {
            texts.put("providers", Files.readString(file));
        }
        return texts;
    }

    void runMain(String mainClass, Path... moreClasses) throws IOException, ReflectiveOperationException {
        List<URL> path = new ArrayList<>(List.of(classes().toUri().toURL()));
        for (Path entry :
                Stream.concat(Library.ECS.stream(), Stream.of(moreClasses)).toList()) {
            path.add(entry.toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            loader.setDefaultAssertionStatus(true);
            loader.loadClass(mainClass).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        }
    }
}
