package dev.terrarium.examples.zombies;

import dev.terrarium.ecs.Resource;

/** How the round stands. */
@Resource
enum Outcome {
    PLAYING,
    WON,
    LOST
}
