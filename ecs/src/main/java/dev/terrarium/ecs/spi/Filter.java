package dev.terrarium.ecs.spi;

import java.util.List;

/** The filter annotations of a system or of one of its queries. Bundles have been replaced by their components. */
public record Filter(
        List<Class<?>> with,
        List<Class<?>> without,
        List<Class<?>> anyOf,
        List<Class<?>> added,
        List<Class<?>> changed) {
    public static final Filter NONE = new Filter(List.of(), List.of(), List.of(), List.of(), List.of());

    public boolean readsChanges() {
        return !added.isEmpty() || !changed.isEmpty();
    }
}
