package dev.terrarium.processor.model;

import java.util.List;
import javax.lang.model.element.TypeElement;

/** What a record's field may be. Records and sealed interfaces are held by element, since they may contain themselves. */
public sealed interface FieldType {
    /** A primitive or its box; {@code shape} is the name of its constant in {@code Shapes}. */
    record Primitive(String shape) implements FieldType {}

    record Text() implements FieldType {}

    record Handle() implements FieldType {}

    record Grid() implements FieldType {}

    record Enumeration(TypeElement type) implements FieldType {}

    /** An Optional, a List, a Set or a Map; {@code shape} is the name of its factory in {@code Shapes}. */
    record Container(String shape, List<FieldType> elements) implements FieldType {}

    record Nested(TypeElement type) implements FieldType {}

    record Sealed(TypeElement type, List<FieldType> variants) implements FieldType {}
}
