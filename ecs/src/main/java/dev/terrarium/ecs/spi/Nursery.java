package dev.terrarium.ecs.spi;

/** What a bundle's generated spawner needs of a world. */
public interface Nursery {
    /** Whether a spawn just now is no more than {@link #add} and writing the lanes. Otherwise it takes {@link #spawn}. */
    boolean isDirect();

    /** A new entity, with an unwritten row. */
    long add();

    int lastRow();

    Lanes lanes(int member);

    long spawn(Object bundle);

    /** Whether the JIT has been given directions to inline the spawner. */
    default boolean isInlined() {
        return false;
    }
}
