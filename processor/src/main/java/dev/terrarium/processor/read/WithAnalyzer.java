package dev.terrarium.processor.read;

import com.palantir.javapoet.ClassName;
import dev.terrarium.processor.model.Mirrors;
import dev.terrarium.processor.model.Mistake;
import dev.terrarium.processor.model.Names;
import dev.terrarium.processor.model.Records;
import dev.terrarium.processor.model.WithModel;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds out whether a record asks for {@code withX} methods, which it does by implementing their interface. */
public final class WithAnalyzer {
    private final TypeElement record;
    private final ClassName wanted;

    public WithAnalyzer(TypeElement record) {
        this.record = record;
        this.wanted = Names.with(record);
    }

    public Optional<WithModel> analyze() {
        if (record.getInterfaces().stream().noneMatch(this::isRequest)) {
            return Optional.empty();
        }
        List<? extends Element> fields = Records.fieldsOf(record);
        if (fields.isEmpty()) {
            throw new Mistake(
                    record, "%s has no fields to change. Remove %s.", record.getSimpleName(), wanted.simpleName());
        }
        fields.forEach(this::checkVisible);
        Set<String> handWritten = Stream.concat(methodsOf(record), inheritedDefaults(record))
                .filter(method -> method.getParameters().size() == 1)
                .map(method -> method.getSimpleName().toString())
                .collect(Collectors.toSet());
        return Optional.of(new WithModel(record, fields, handWritten));
    }

    /** For the last round, when an interface that is still missing will never be generated. */
    public void checkSpelling() {
        for (TypeMirror type : record.getInterfaces()) {
            if (type.getKind() != TypeKind.ERROR || isRequest(type)) {
                continue;
            }
            String name = Mirrors.elementOf(type).getSimpleName().toString();
            if (name.toLowerCase(Locale.ROOT).contains("with") || name.contains(record.getSimpleName() + "W")) {
                throw new Mistake(
                        record,
                        "There is no interface %s. To give %s a with method for each field, implement %s.",
                        name,
                        record.getSimpleName(),
                        wanted.simpleName());
            }
        }
    }

    // The interface resolves if an earlier build left it, or if a wildcard import brings in another record's.
    private boolean isRequest(TypeMirror type) {
        TypeElement element = Mirrors.elementOf(type);
        if (type.getKind() == TypeKind.ERROR) {
            return List.of(wanted.simpleName(), wanted.canonicalName()).contains(type.toString());
        }
        return element.getSimpleName().contentEquals(wanted.simpleName())
                && methodsOf(element).anyMatch(method -> method.getSimpleName().contentEquals(WithModel.MARK));
    }

    private void checkVisible(Element field) {
        TypeMirror type = field.asType();
        if (type.getKind() == TypeKind.DECLARED && !Mirrors.isVisible(Mirrors.elementOf(type), record)) {
            throw new Mistake(
                    Located.of(field),
                    "%s cannot see %s. Make it public, or package-private in this package.",
                    wanted.simpleName(),
                    Mirrors.show(type));
        }
    }

    private Stream<ExecutableElement> inheritedDefaults(TypeElement type) {
        return type.getInterfaces().stream()
                .filter(each -> each.getKind() == TypeKind.DECLARED && !isRequest(each))
                .map(Mirrors::elementOf)
                .flatMap(each ->
                        Stream.concat(methodsOf(each).filter(ExecutableElement::isDefault), inheritedDefaults(each)));
    }

    private static Stream<ExecutableElement> methodsOf(TypeElement type) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream();
    }
}
