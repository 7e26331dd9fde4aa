package dev.terrarium.processor.read;

import dev.terrarium.processor.model.Mirrors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.util.ElementFilter;

/** Finds the element on which an error shows the right line. */
final class Located {
    private Located() {}

    /** javac 17 has no source position for a record component, but has one for its field. */
    static Element of(Element element) {
        if (element.getKind() != ElementKind.RECORD_COMPONENT) {
            return element;
        }
        return ElementFilter.fieldsIn(Mirrors.owner(element).getEnclosedElements()).stream()
                .filter(field -> field.getSimpleName().equals(element.getSimpleName()))
                .<Element>map(field -> field)
                .findFirst()
                .orElse(element);
    }
}
