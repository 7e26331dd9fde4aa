package dev.terrarium.ecs;

/**
 * Reads and writes the visited entity's component, or a resource. It is valid only during the call that receives it.
 *
 * <p>To change one field of many, take the generated cursor instead: {@code PositionCursor} is a {@code Mut<Position>}
 * with a getter and a setter for each field.
 */
public interface Mut<T> extends Ref<T> {
    /** Replaces the value at once. */
    void set(T value);
}
