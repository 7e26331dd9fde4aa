package dev.terrarium.processor.model;

import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * A record that asks for {@code withX} methods.
 *
 * @param handWritten the names of the methods with one parameter that it has without them
 */
public record WithModel(TypeElement record, List<? extends Element> fields, Set<String> handWritten) {
    /** The private method of a generated interface, which tells it from a user's own of the same name. */
    public static final String MARK = "thisTerrariumRecord";
}
