package dev.terrarium.desktop.window;

/** The systems that AWT runs on, which differ in what they tell of a key. */
public enum Platform {
    X11,
    WINDOWS,
    MACOS;

    static Platform current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : X11;
    }

    /**
     * Whether the system is left to put accents on letters. X11's input method would swallow the press of a dead key and of the key after
     * it, so that neither could be held.
     */
    boolean composesText() {
        return this != X11;
    }
}
