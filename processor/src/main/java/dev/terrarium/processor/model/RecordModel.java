package dev.terrarium.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/**
 * A checked component, resource, event or bundle.
 *
 * @param kind the annotation that it carries
 * @param records the fields of the record and of those that it can hold; empty for an enum or a transient record
 * @param defaultField the name of its {@code @Default} field
 */
public record RecordModel(
        TypeElement element,
        ClassName kind,
        String stableName,
        Map<TypeElement, List<Field>> records,
        Optional<String> defaultField,
        Optional<Relation> relation,
        int capacity) {
    /** The field that refers to a relation's target, and the name of its rule. */
    public record Relation(String field, String rule) {}

    public ClassName name() {
        return ClassName.get(element);
    }

    public boolean is(ClassName annotation) {
        return Mirrors.has(element, annotation);
    }

    public boolean hasLanes() {
        return is(Api.COMPONENT) || is(Api.EVENT);
    }

    public boolean hasCursor() {
        return is(Api.COMPONENT) && !Mirrors.isTag(element);
    }

    public List<Field> fieldsOf(TypeElement record) {
        return records.getOrDefault(record, List.of());
    }

    /** Whether a value has to be walked, and perhaps copied, on its way in. */
    public boolean holdsCollections() {
        return records.values().stream()
                .flatMap(List::stream)
                .anyMatch(field ->
                        field.type() instanceof FieldType.Container || field.type() instanceof FieldType.Sealed);
    }
}
