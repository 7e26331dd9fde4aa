package dev.terrarium.engine.tick;

import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Transient;
import java.util.List;

/** The orders of this tick in the order sent, which their events lose where they are of several types. It is set anew before each tick. */
@Resource(name = "terrarium.Arrivals")
@Transient
public record Arrivals(List<Object> orders) {}
