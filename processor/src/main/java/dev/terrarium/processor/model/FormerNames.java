package dev.terrarium.processor.model;

import com.palantir.javapoet.CodeBlock;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Reads {@code @Formerly}. */
public final class FormerNames {
    private FormerNames() {}

    public static List<String> of(Element element) {
        Object given = Mirrors.value(element, Api.FORMERLY, "value").orElse(List.of());
        if (!(given instanceof List<?> values)) {
            throw new Unresolved();
        }
        return values.stream()
                .map(value -> ((AnnotationValue) value).getValue().toString())
                .toList();
    }

    /** An enum's constants, or the fields behind a record's components, which is where the compiler puts the annotation. */
    public static List<VariableElement> membersOf(Element type) {
        return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> type.getKind() == ElementKind.ENUM
                        ? field.getKind() == ElementKind.ENUM_CONSTANT
                        : !field.getModifiers().contains(Modifier.STATIC))
                .toList();
    }

    public static void checkPlace(Element element) {
        boolean isField = element instanceof VariableElement;
        Element type = isField ? Mirrors.owner(element) : element;
        boolean storable = Records.isRecord(type)
                || type.getKind() == ElementKind.ENUM
                || (!isField && type.getModifiers().contains(Modifier.SEALED));
        if (!storable || (isField && !membersOf(type).contains(element))) {
            throw new Mistake(
                    element, "@Formerly applies only to a record, its fields, an enum and its constants. Remove it.");
        }
        if (isField) {
            presentNames(membersOf(type));
        }
    }

    /** An expression for the map from each old name to the present one. */
    public static CodeBlock code(List<? extends Element> siblings) {
        return CodeBlock.of(
                "$T.ofEntries($L)",
                Map.class,
                presentNames(siblings).entrySet().stream()
                        .map(entry -> CodeBlock.of("$T.entry($S, $S)", Map.class, entry.getKey(), entry.getValue()))
                        .collect(CodeBlock.joining(",$W")));
    }

    private static Map<String, String> presentNames(List<? extends Element> siblings) {
        Set<String> taken = siblings.stream()
                .map(each -> each.getSimpleName().toString())
                .collect(Collectors.toCollection(HashSet::new));
        Map<String, String> names = new LinkedHashMap<>();
        for (Element sibling : siblings) {
            for (String old : of(sibling)) {
                if (!taken.add(old)) {
                    throw new Mistake(
                            sibling,
                            "The name \"%s\" is in use, so a file that has it could mean either. Use a migration for this change.",
                            old);
                }
                names.put(old, sibling.getSimpleName().toString());
            }
        }
        return names;
    }
}
