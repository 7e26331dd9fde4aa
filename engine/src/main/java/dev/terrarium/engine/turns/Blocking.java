package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Storage;

/** No turn is taken while any entity has this. Give it with {@code setFor}, for as long as an animation plays. */
@Component(name = "terrarium.Blocking", storage = Storage.SPARSE)
public record Blocking() {}
