package dev.terrarium.engine.turns.waiting;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Storage;
import java.util.List;

/**
 * The orders that an actor has yet to carry out.
 *
 * @param repeats whether the first has been carried out, and has asked to be again
 * @param tick the last in which the turn loop saw them
 * @param owner the actor, as a number, which tells it from a copy that has no orders of its own
 */
@Component(name = "terrarium.WaitingOrders", storage = Storage.SPARSE)
public record WaitingOrders(List<PackedOrder> orders, boolean repeats, long tick, long owner) {}
