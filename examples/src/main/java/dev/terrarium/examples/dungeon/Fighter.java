package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Component;

/** Whoever can strike and be struck. */
@Component
record Fighter(String name, int health, int mostHealth, int power) {
    static Fighter fresh(String name, int health, int power) {
        return new Fighter(name, health, health, power);
    }

    Fighter healed(int points) {
        return new Fighter(name, Math.min(mostHealth, health + points), mostHealth, power);
    }
}
