package dev.terrarium.processor.read;

import com.palantir.javapoet.ClassName;
import dev.terrarium.processor.model.Records;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.StandardLocation;

/** Finds out whether a record's constructor only stores its arguments, so that a setter need not call it. */
public final class ConstructorAnalyzer {
    private final Origins origins;
    private final Filer filer;

    public ConstructorAnalyzer(ProcessingEnvironment environment) {
        this.origins = new Origins(environment);
        this.filer = environment.getFiler();
    }

    /** False is always safe. */
    public boolean onlyStores(TypeElement record) {
        if (Records.isKotlin(record)) {
            // kapt hides a class's init blocks.
            return false;
        }
        if (!origins.isClassFile(record)) {
            return ElementFilter.constructorsIn(record.getEnclosedElements()).stream()
                    .anyMatch(origins::isImplicit);
        }
        // A class file does not say who wrote the constructor, but its code shows what it does.
        ClassName name = ClassName.get(record);
        String file = String.join("$", name.simpleNames()) + ".class";
        List<String> fields = Records.fieldsOf(record).stream()
                .map(field -> field.getSimpleName().toString())
                .toList();
        for (StandardLocation place : List.of(StandardLocation.CLASS_PATH, StandardLocation.CLASS_OUTPUT)) {
            try (InputStream in =
                    filer.getResource(place, name.packageName(), file).openInputStream()) {
                return new ClassFile(in.readAllBytes()).hasConstructorThatOnlyStores(fields);
            } catch (IOException | IllegalArgumentException notReadableThere) {
                // A named module's earlier classes are not on the class path, but are still in the output.
            }
        }
        return false;
    }
}
