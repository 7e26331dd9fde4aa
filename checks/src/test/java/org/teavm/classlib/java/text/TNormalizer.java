package org.teavm.classlib.java.text;

import dev.terrarium.checks.games.BrowserText;

/** TeaVM has no {@code java.text.Normalizer}. It takes a class of this name in its place, and the browser does the work. */
public final class TNormalizer {
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private TNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return BrowserText.normalize(text.toString(), form.name());
    }
}
