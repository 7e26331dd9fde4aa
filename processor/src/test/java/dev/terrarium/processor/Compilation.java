package dev.terrarium.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** One run of the real javac, and what it said. */
record Compilation(List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    /** With no {@code processors}, javac finds them on the processor path, as it does for a user. */
    static Compilation of(List<String> options, List<Path> sources, List<String> classes, Processor... processors)
            throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = javac.getStandardFileManager(said, Locale.ROOT, StandardCharsets.UTF_8)) {
            JavaCompiler.CompilationTask task =
                    javac.getTask(null, files, said, options, classes, files.getJavaFileObjectsFromPaths(sources));
            if (processors.length > 0) {
                task.setProcessors(List.of(processors));
            }
            task.call();
        }
        return new Compilation(said.getDiagnostics());
    }

    List<Diagnostic<? extends JavaFileObject>> errors() {
        return diagnostics.stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }

    /** Asserts that there was no error and no warning. */
    void assertClean() {
        assertThat(diagnostics).allMatch(each -> each.getKind() == Diagnostic.Kind.NOTE);
    }
}
