package dev.terrarium.engine.grid;

import dev.terrarium.ecs.Component;
import java.util.Optional;

/** A square of a grid. As a component, it is where an entity stands. */
@Component(name = "terrarium.Cell")
public record Cell(int x, int y) {
    /** The neighbour on that side. */
    public Cell step(Direction direction) {
        return new Cell(x + direction.dx(), y + direction.dy());
    }

    /** The number of steps to another cell, where a diagonal counts as one. */
    public int stepsTo(Cell other) {
        return Math.max(Math.abs(other.x - x), Math.abs(other.y - y));
    }

    /** The first step of a shortest way over open ground; empty towards itself. */
    public Optional<Direction> directionTo(Cell other) {
        return Direction.STRAIGHT_FIRST.stream()
                .filter(way -> way.dx() == Integer.signum(other.x - x) && way.dy() == Integer.signum(other.y - y))
                .findFirst();
    }
}
