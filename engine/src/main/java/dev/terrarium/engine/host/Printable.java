package dev.terrarium.engine.host;

/** Keeps a game's text, which may come from a player or a file, from working a terminal. */
public final class Printable {
    private Printable() {}

    /** Replaces each control character but a tab or a line's end. */
    public static String of(String text) {
        char[] units = text.toCharArray();
        for (int i = 0; i < units.length; i++) {
            boolean layout = units[i] == '\t' || units[i] == '\n' || text.startsWith("\r\n", i);
            if (Character.isISOControl(units[i]) && !layout) {
                units[i] = '\uFFFD';
            }
        }
        return new String(units);
    }
}
