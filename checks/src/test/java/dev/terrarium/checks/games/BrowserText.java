package dev.terrarium.checks.games;

import org.teavm.jso.JSBody;

/** JavaScript's own text functions. */
public final class BrowserText {
    private BrowserText() {}

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);
}
