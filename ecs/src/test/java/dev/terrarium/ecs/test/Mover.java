package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Bundle;

@Bundle
record Mover(Position position, Velocity velocity) {}
