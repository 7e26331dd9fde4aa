package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.terrarium.processor.TerrariumProcessor;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.JavaFileObject;

/** The real compiler, with the processor, on one source file. */
final class Javac {
    /** On one line, so that a snippet's lines are off by exactly one. */
    private static final String HEADER =
            "import dev.terrarium.ecs.*; import dev.terrarium.engine.*; import java.util.*; import java.util.function.*; import java.nio.file.*; import dev.terrarium.save.*; import dev.terrarium.engine.physics.*; import dev.terrarium.engine.grid.*; import dev.terrarium.engine.turns.*; import dev.terrarium.engine.level.*; import dev.terrarium.testing.*;\n";

    private Javac() {}

    static Compilation compile(String source) {
        return Compiler.javac()
                .withProcessors(new TerrariumProcessor())
                .withOptions("-Xlint:all,-auxiliaryclass,-path")
                .compile(JavaFileObjects.forSourceString("Snippet", HEADER + source));
    }

    /** Compiles without a warning, and runs {@code Snippet.main} with its assertions on. */
    static void run(String source, Path folder) throws IOException, ReflectiveOperationException {
        Compilation compilation = compile(source);
        assertThat(compilation.errors()).isEmpty();
        assertThat(compilation.warnings()).isEmpty();
        for (JavaFileObject file : compilation.generatedFiles()) {
            if (file.getKind() == JavaFileObject.Kind.CLASS) {
                try (InputStream in = file.openInputStream()) {
                    Files.copy(
                            in,
                            folder.resolve(
                                    file.getName().substring(file.getName().lastIndexOf('/') + 1)));
                }
            }
        }
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        for (JavaFileObject file : compilation.generatedFiles()) {
            if (file.getName().contains("META-INF/services/")) {
                Files.writeString(
                        services.resolve(file.getName().substring(file.getName().lastIndexOf('/') + 1)),
                        file.getCharContent(true));
            }
        }
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, Javac.class.getClassLoader())) {
            loader.setDefaultAssertionStatus(true);
            Thread.currentThread().setContextClassLoader(loader);
            loader.loadClass("Snippet").getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            Thread.currentThread().setContextClassLoader(context);
        }
    }
}
