package dev.terrarium.processor;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** A checked system. {@code result} is the component or resource that it returns. */
record SystemModel(
        ExecutableElement method,
        boolean perEntity,
        FilterModel filter,
        List<Argument> arguments,
        Optional<Argument> result) {
    String methodName() {
        return method.getSimpleName().toString();
    }

    boolean isStatic() {
        return method.getModifiers().contains(Modifier.STATIC);
    }
}
