package dev.terrarium.launcher;

import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.host.DisplayProvider;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** The displays that are on the class path or the module path. */
final class Displays {
    private static final String DEFAULT = "terminal";

    private final List<DisplayProvider> providers =
            ServiceLoader.load(DisplayProvider.class, Displays.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    /** The default first. */
    List<String> names() {
        return providers.stream()
                .map(DisplayProvider::name)
                .distinct()
                .sorted(Comparator.comparing((String name) -> !name.equals(DEFAULT))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    Display open(String name, String title) {
        return providers.stream()
                .filter(provider -> provider.name().equals(name))
                .findFirst()
                .orElseThrow()
                .open(title);
    }
}
