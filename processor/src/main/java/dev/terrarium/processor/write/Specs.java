package dev.terrarium.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.terrarium.processor.model.Mirrors;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Pieces that several writers need. */
final class Specs {
    /** Lanes hold references as {@code Object}, and a user's deprecated record is not generated code's fault. */
    static final AnnotationSpec QUIET = AnnotationSpec.builder(SuppressWarnings.class)
            .addMember(
                    "value", "{$S, $S, $S, $S, $S}", "unchecked", "deprecation", "removal", "exports", "auxiliaryclass")
            .build();

    private Specs() {}

    static MethodSpec.Builder override(String name, TypeName returns) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(returns);
    }

    /** A final class that is public if the user's type is. */
    static TypeSpec.Builder classFor(TypeElement origin, ClassName name) {
        TypeSpec.Builder type = TypeSpec.classBuilder(name).addAnnotation(QUIET).addModifiers(Modifier.FINAL);
        return Mirrors.isPublic(origin) ? type.addModifiers(Modifier.PUBLIC) : type;
    }

    static CodeBlock classList(List<TypeElement> types) {
        return CodeBlock.of(
                "$T.of($L)",
                List.class,
                types.stream().map(type -> CodeBlock.of("$T.class", type)).collect(CodeBlock.joining(",$W")));
    }
}
