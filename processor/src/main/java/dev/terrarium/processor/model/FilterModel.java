package dev.terrarium.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** The filter annotations of a method or a parameter, with bundles replaced by their components. */
public record FilterModel(Map<ClassName, List<TypeElement>> terms) {
    public static FilterModel of(Element element) {
        Map<ClassName, List<TypeElement>> terms = new LinkedHashMap<>();
        for (ClassName annotation : Api.FILTERS) {
            terms.put(annotation, components(element, annotation));
        }
        FilterModel filter = new FilterModel(terms);
        for (ClassName annotation : List.of(Api.WITH, Api.ADDED, Api.CHANGED, Api.ANY_OF)) {
            filter.get(annotation).forEach(component -> filter.refuseExcluded(component, element));
        }
        return filter;
    }

    private static List<TypeElement> components(Element element, ClassName annotation) {
        List<TypeElement> components = new ArrayList<>();
        Optional<Object> given = Mirrors.value(element, annotation, "value");
        if (given.isEmpty()) {
            return components;
        }
        if (!(given.get() instanceof List<?> values)) {
            throw new Unresolved();
        }
        if (values.isEmpty()) {
            throw new Mistake(
                    element, "@%s lists no components. Name at least one, or remove it.", annotation.simpleName());
        }
        for (Object value : values) {
            // javac gives a string in place of a class that it cannot find.
            if (!(((AnnotationValue) value).getValue() instanceof TypeMirror type)) {
                throw new Unresolved();
            }
            expand(type, element, annotation, components, new HashSet<>());
        }
        return components;
    }

    private static void expand(
            TypeMirror type,
            Element element,
            ClassName annotation,
            List<TypeElement> components,
            Set<TypeElement> bundles) {
        Mirrors.requireResolved(type);
        if (Mirrors.isAnnotated(type, Api.BUNDLE)) {
            if (bundles.add(Mirrors.elementOf(type))) {
                Records.fieldsOf(Mirrors.elementOf(type))
                        .forEach(member -> expand(member.asType(), element, annotation, components, bundles));
            }
        } else if (!Mirrors.isAnnotated(type, Api.COMPONENT)) {
            throw new Mistake(
                    element,
                    "@%s lists %s, which is not a component or a bundle. Annotate it with @Component.",
                    annotation.simpleName(),
                    Mirrors.show(type));
        } else if ((annotation.equals(Api.ADDED) || annotation.equals(Api.CHANGED))
                && !Mirrors.isTracked(Mirrors.elementOf(type))) {
            throw untracked(element, type);
        } else {
            components.add(Mirrors.elementOf(type));
        }
    }

    public static Mistake untracked(Element element, TypeMirror component) {
        return new Mistake(
                element, "%s does not track changes. Declare it @Component(tracked = true).", Mirrors.show(component));
    }

    public List<TypeElement> get(ClassName annotation) {
        return terms.getOrDefault(annotation, List.of());
    }

    public boolean isEmpty() {
        return terms.values().stream().allMatch(List::isEmpty);
    }

    public void refuseExcluded(TypeElement wanted, Element blamed) {
        if (get(Api.WITHOUT).contains(wanted)) {
            throw new Mistake(
                    blamed,
                    "%s is both asked for and excluded by @Without, and no entity can be both. Remove one of the two.",
                    wanted.getSimpleName());
        }
    }
}
