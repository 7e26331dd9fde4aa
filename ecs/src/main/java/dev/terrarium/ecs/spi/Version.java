package dev.terrarium.ecs.spi;

/** Ties generated code to the library that it was generated for. */
final class Version {
    static final int CURRENT = 1;

    private Version() {}

    static void require(int generatedFor, String subject) {
        if (generatedFor != CURRENT) {
            throw new IllegalStateException(subject + " was compiled by a terrarium-processor that does not match this "
                    + "terrarium-ecs. Give both the same version and recompile.");
        }
    }
}
