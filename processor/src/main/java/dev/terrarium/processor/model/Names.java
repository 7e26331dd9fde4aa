package dev.terrarium.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;

/** How generated things are named. */
public final class Names {
    private static final Pattern WORD_START =
            Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=[\\p{Lu}\\d])(?=\\p{Lu}\\p{Ll})");

    private Names() {}

    /** {@code Outer.Inner} and {@code Cursor} give {@code Outer_InnerCursor}, in the same package. */
    public static ClassName beside(TypeElement type, String suffix) {
        ClassName name = ClassName.get(type);
        return ClassName.get(
                name.packageName(), String.join("_", name.simpleNames()).replace('$', '_') + suffix);
    }

    public static ClassName cursor(TypeElement component) {
        return beside(component, "Cursor");
    }

    public static ClassName with(TypeElement record) {
        return beside(record, "With");
    }

    public static ClassName recordType(TypeElement record) {
        return beside(record, "RecordType");
    }

    public static ClassName provider(TypeElement record) {
        return recordType(record).nestedClass("ProviderOf" + record.getSimpleName());
    }

    /** {@code moveAll} gives {@code MOVE_ALL}. */
    public static String constant(CharSequence camelCase) {
        return WORD_START.matcher(camelCase).replaceAll("_").toUpperCase(Locale.ROOT);
    }

    public static String capitalized(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }
}
