package dev.terrarium.ecs.state;

/** The two numbers of a world's random generator. */
public interface RandomState {
    long seed();

    long position();

    void resume(long seed, long position);
}
