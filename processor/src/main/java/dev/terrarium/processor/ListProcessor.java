package dev.terrarium.processor;

import com.palantir.javapoet.ClassName;
import dev.terrarium.processor.model.Api;
import dev.terrarium.processor.model.Names;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/**
 * Lists every record's provider in {@code META-INF/services}, for saves and the browser. This is the only output that
 * depends on all records, and Gradle writes all of such a processor's output again after any edit, so it stands alone.
 * It has to run before {@link CodeProcessor}, which claims the annotations.
 */
public final class ListProcessor extends AbstractProcessor {
    private static final String LIST = "META-INF/services/" + Api.PROVIDER.reflectionName();

    private final Set<String> providers = new TreeSet<>();

    /** Called by the compiler. */
    public ListProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Api.RECORD_KINDS.stream().map(ClassName::canonicalName).collect(Collectors.toSet());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (TypeElement annotation : annotations) {
            if (Api.RECORD_KINDS.contains(ClassName.get(annotation))) {
                ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation)).stream()
                        .filter(record -> exists(record.getQualifiedName().toString()))
                        .forEach(record -> providers.add(Names.provider(record).reflectionName()));
            }
        }
        if (round.processingOver() && !round.errorRaised() && !providers.isEmpty()) {
            // A build that recompiles only some files must not forget the records in the others.
            earlierProviders().stream()
                    .filter(provider -> exists(provider.replace('$', '.')))
                    .forEach(providers::add);
            writeList();
        }
        return false;
    }

    private boolean exists(String type) {
        return processingEnv.getElementUtils().getTypeElement(type) != null;
    }

    private List<String> earlierProviders() {
        try {
            return processingEnv
                    .getFiler()
                    .getResource(StandardLocation.CLASS_OUTPUT, "", LIST)
                    .getCharContent(true)
                    .toString()
                    .lines()
                    .toList();
        } catch (IOException firstBuild) {
            return List.of();
        }
    }

    private void writeList() {
        try (OutputStream out = processingEnv
                .getFiler()
                .createResource(StandardLocation.CLASS_OUTPUT, "", LIST)
                .openOutputStream()) {
            out.write((String.join("\n", providers) + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, "Cannot write " + LIST + ": " + failure);
        }
    }
}
