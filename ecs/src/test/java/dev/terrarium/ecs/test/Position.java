package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Default;

@Component
record Position(float x, float y) {
    @Default
    static final Position ORIGIN = new Position(0, 0);
}
