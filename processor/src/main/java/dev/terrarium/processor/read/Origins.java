package dev.terrarium.processor.read;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * Asks the compiler where an element came from. Java 17 has no standard way, so this knows javac and ecj, and asks by
 * reflection since either may be absent. With any other compiler each answer is no, which costs time and changes no
 * behaviour.
 */
public final class Origins {
    private static final String TREES = "com.sun.source.util.Trees";

    private final Elements elements;
    private final Optional<Object> trees;

    public Origins(ProcessingEnvironment environment) {
        this.elements = environment.getElementUtils();
        this.trees = treesOf(environment);
    }

    /** Whether the compiler read the type from a class file, as Gradle has it do for what was not edited. */
    public boolean isClassFile(TypeElement type) {
        return trees.map(javac -> hasNoTree(javac, type)).orElseGet(() -> askEcj(type, "isBinaryBinding"));
    }

    /** Whether the compiler supplied a constructor, of a type that it read from source. */
    boolean isImplicit(ExecutableElement constructor) {
        // ecj reports every origin as explicit. Older versions flag the constructor, and newer ones synthesise it.
        return elements.getOrigin(constructor) == Elements.Origin.MANDATED
                || askEcj(constructor, "isImplicit")
                || ecjBinding(constructor)
                        .filter(binding -> binding.getClass().getSimpleName().equals("SyntheticMethodBinding"))
                        .isPresent();
    }

    private static Optional<Object> treesOf(ProcessingEnvironment environment) {
        try {
            return Optional.of(Class.forName(TREES)
                    .getMethod("instance", ProcessingEnvironment.class)
                    .invoke(null, environment));
        } catch (InvocationTargetException notJavacsOwn) {
            return wrappedBy(environment).flatMap(Origins::treesOf);
        } catch (ReflectiveOperationException noJavac) {
            return Optional.empty();
        }
    }

    private static boolean hasNoTree(Object trees, TypeElement type) {
        try {
            return Class.forName(TREES).getMethod("getTree", Element.class).invoke(trees, type) == null;
        } catch (ReflectiveOperationException otherVersion) {
            return false;
        }
    }

    /** Gradle and kapt wrap javac's environment, to see which files are written. */
    private static Optional<ProcessingEnvironment> wrappedBy(ProcessingEnvironment wrapper) {
        try {
            for (Field field : wrapper.getClass().getDeclaredFields()) {
                if (field.getType() == ProcessingEnvironment.class && field.trySetAccessible()) {
                    return Optional.ofNullable((ProcessingEnvironment) field.get(wrapper));
                }
            }
            return Optional.empty();
        } catch (IllegalAccessException closed) {
            return Optional.empty();
        }
    }

    private static Optional<Object> ecjBinding(Element element) {
        try {
            return Optional.ofNullable(element.getClass().getField("_binding").get(element));
        } catch (ReflectiveOperationException notEcj) {
            return Optional.empty();
        }
    }

    private static boolean askEcj(Element element, String question) {
        Optional<Object> binding = ecjBinding(element);
        try {
            return binding.isPresent()
                    && binding.get().getClass().getMethod(question).invoke(binding.get()) instanceof Boolean yes
                    && yes;
        } catch (ReflectiveOperationException otherVersion) {
            return false;
        }
    }
}
