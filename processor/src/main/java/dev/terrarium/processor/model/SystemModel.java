package dev.terrarium.processor.model;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** A checked system. {@code result} is the component or resource that it returns. */
public record SystemModel(
        ExecutableElement method,
        boolean perEntity,
        FilterModel filter,
        List<Argument> arguments,
        Optional<Argument> result) {
    public String methodName() {
        return method.getSimpleName().toString();
    }

    public boolean isStatic() {
        return method.getModifiers().contains(Modifier.STATIC);
    }
}
