package dev.terrarium.ecs;

/** Reads the visited entity's component on demand. It is valid only during the call that receives it. */
public interface Ref<T> {
    /** The value as it is now. */
    T get();
}
