package dev.terrarium.desktop.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.im.InputContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Labels the keys before any is pressed. AWT cannot list a layout, so this finds its name, and the engine infers it from one key. */
final class FirstLabel {
    /** For each layout, a place and its letter. X11 names layouts by their countries. */
    private static final Map<String, String> TELLING_KEYS = Map.of(
            "fr", "wz", "be", "wz", "de", "yz", "at", "yz", "ch", "yz", "cz", "yz", "hu", "yz", "ru", "sы", "ua", "sі",
            "gr", "sσ");

    private static final Pattern FIRST_LAYOUT = Pattern.compile("(?m)^layout: +(\\w+)");

    private FirstLabel() {}

    /** Answers later, on a thread of its own, or never. A Mac has no places, so there a key is best called by its US name. */
    static void ask(Platform platform, BiConsumer<Integer, Integer> label) {
        if (platform == Platform.MACOS) {
            return;
        }
        Thread asker = new Thread(
                () -> (platform == Platform.X11 ? x11Layout() : windowsLayout())
                        .map(TELLING_KEYS::get)
                        .ifPresent(key -> label.accept(key.codePointAt(0), key.codePointAt(1))),
                "terrarium-layout");
        asker.setDaemon(true);
        asker.start();
    }

    private static Optional<String> x11Layout() {
        try (InputStream answer = new ProcessBuilder("setxkbmap", "-query")
                .redirectErrorStream(true)
                .start()
                .getInputStream()) {
            Matcher layout = FIRST_LAYOUT.matcher(new String(answer.readAllBytes(), UTF_8));
            return layout.find() ? Optional.of(layout.group(1)) : Optional.empty();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }

    private static Optional<String> windowsLayout() {
        return Optional.ofNullable(InputContext.getInstance().getLocale())
                .map(language -> language.getCountry().toLowerCase(Locale.ROOT));
    }
}
