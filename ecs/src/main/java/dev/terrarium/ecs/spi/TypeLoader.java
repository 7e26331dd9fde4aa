package dev.terrarium.ecs.spi;

/** Initialises a generated class, which registers itself. A browser cannot load by name, so its build replaces this class. */
final class TypeLoader {
    private TypeLoader() {}

    static void load(String generated, Class<?> beside) throws ClassNotFoundException {
        Class.forName(generated, true, beside.getClassLoader());
    }
}
