package dev.terrarium.processor.model;

import java.util.Locale;
import javax.lang.model.element.Element;

/** A fault in the user's code: a compile error on one element, with the way to mend it. */
public final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Element element;

    @SuppressWarnings("AnnotateFormatMethod") // The processor does not depend on Error Prone's annotations.
    public Mistake(Element element, String format, Object... arguments) {
        super(String.format(Locale.ROOT, format, arguments));
        this.element = element;
    }

    public Element element() {
        return element;
    }
}
