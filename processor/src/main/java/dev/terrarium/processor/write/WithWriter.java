package dev.terrarium.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.terrarium.processor.model.Mirrors;
import dev.terrarium.processor.model.Names;
import dev.terrarium.processor.model.WithModel;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/** Writes the interface that gives a record a {@code withX} method for each field. */
public final class WithWriter {
    private final WithModel model;
    private final ClassName name;

    public WithWriter(WithModel model) {
        this.model = model;
        this.name = ClassName.get(model.record());
    }

    public TypeSpec write() {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(Names.with(model.record()))
                .addJavadoc("Copies of a {@link $T} with one field changed.\n", name)
                .addAnnotation(Specs.QUIET)
                .addModifiers(Modifier.SEALED)
                .addPermittedSubclass(name);
        if (Mirrors.isPublic(model.record())) {
            type.addModifiers(Modifier.PUBLIC);
        }
        NameAllocator methods = new NameAllocator();
        for (Element field : model.fields()) {
            String method = methods.newName(
                    "with" + Names.capitalized(field.getSimpleName().toString()));
            if (!model.handWritten().contains(method)) {
                type.addMethod(with(field, method));
            }
        }
        return type.addMethod(MethodSpec.methodBuilder(WithModel.MARK)
                        .addModifiers(Modifier.PRIVATE)
                        .returns(name)
                        .addStatement("return ($T) this", name)
                        .build())
                .build();
    }

    private MethodSpec with(Element changed, String method) {
        String parameter = changed.getSimpleName().toString();
        String old = parameter.equals("old") ? "before" : "old";
        MethodSpec.Builder with = MethodSpec.methodBuilder(method)
                .addJavadoc("A copy with another {@code $L}.\n", parameter)
                .addModifiers(Modifier.PUBLIC, Modifier.DEFAULT)
                .returns(name)
                .addParameter(TypeName.get(changed.asType()), parameter);
        if (model.fields().size() > 1) {
            with.addStatement("$T $N = $N()", name, old, WithModel.MARK);
        }
        CodeBlock arguments = model.fields().stream()
                .map(field -> field.equals(changed)
                        ? CodeBlock.of("$N", parameter)
                        : CodeBlock.of("$N.$N()", old, field.getSimpleName()))
                .collect(CodeBlock.joining(",$W"));
        return with.addStatement("return new $T($L)", name, arguments).build();
    }
}
