package dev.terrarium.examples.orrery;

import dev.terrarium.ecs.Component;

/** In the drawn world: a body that a click or its number key destroys. */
@Component
record Planet(int number) {}
