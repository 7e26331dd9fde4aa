package dev.terrarium.web.standin;

import dev.terrarium.web.page.Page;

/** TeaVM's class library has none, and JavaScript has one. */
public final class WebNormalizer {
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private WebNormalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return Page.normalize(text.toString(), form.name());
    }
}
