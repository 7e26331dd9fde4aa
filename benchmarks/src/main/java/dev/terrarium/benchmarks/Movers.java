package dev.terrarium.benchmarks;

/** One contender's entities, each with a position and a velocity that follow from its number. */
public interface Movers {
    int COUNT = 100_000;
    float DT = 1f / 60;

    static float startX(int entity) {
        return entity % 80;
    }

    static float startY(int entity) {
        return entity % 24;
    }

    static float speedX(int entity) {
        return entity % 21 - 10;
    }

    static float speedY(int entity) {
        return entity % 13 - 6;
    }

    /** Adds velocity times {@link #DT} to every position. */
    void move();

    float x(int entity);

    float y(int entity);
}
