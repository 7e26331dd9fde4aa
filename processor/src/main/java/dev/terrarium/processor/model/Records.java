package dev.terrarium.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Records, in either language. Kotlin compiles a {@code @JvmRecord} data class to a record, but kapt shows it to a processor
 * as a plain class, with a field and an accessor for each component.
 */
public final class Records {
    private static final ClassName JVM_RECORD = ClassName.get("kotlin.jvm", "JvmRecord");
    private static final ClassName METADATA = ClassName.get("kotlin", "Metadata");

    private Records() {}

    public static boolean isRecord(Element type) {
        return type.getKind() == ElementKind.RECORD || Mirrors.has(type, JVM_RECORD);
    }

    public static boolean isKotlin(Element type) {
        return Mirrors.has(type, METADATA);
    }

    /** A record's components, in order; none for any other type. */
    public static List<? extends Element> fieldsOf(TypeElement type) {
        if (type.getKind() == ElementKind.RECORD || !isRecord(type)) {
            return type.getRecordComponents();
        }
        return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
                .toList();
    }
}
