package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.MutLookup;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Storage;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Jumps;
import dev.terrarium.engine.Maths;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.grid.Cell;
import dev.terrarium.engine.grid.CellSize;
import dev.terrarium.engine.grid.Direction;
import java.util.Optional;

/**
 * An attack's animation. {@link Turns#PLACE} shows the entity displaced by {@code reach * sin(pi * time left / duration)},
 * while its {@link Cell} stays the same.
 *
 * @param reach in cells
 * @param ticks the duration
 */
@Component(name = "terrarium.Lunge", storage = Storage.SPARSE)
public record Lunge(Direction direction, float reach, int ticks) {
    /** Refuses a duration below one tick. */
    public Lunge {
        if (ticks < 1) {
            throw new IllegalArgumentException("A lunge lasts at least 1 tick, not " + ticks + ".");
        }
    }

    /** Plays it on an entity. No turn is taken until it has ended and removed itself. */
    public void play(World world, Entity attacker) {
        world.setFor(attacker, this, ticks);
        world.setFor(
                attacker,
                new Blocking(),
                Math.max(ticks, world.ticksLeft(attacker, Blocking.class).orElse(0)));
    }

    static void place(World world) {
        CellSize size = CellSize.of(world);
        MutLookup<Position> positions = world.lookup(Position.class);
        world.query(Cell.class).without(Position.class).setAll(Position.ORIGIN);
        Query standing = world.query(Cell.class, Position.class);
        Optional<Jumps> jumps = world.findResource(Jumps.class);
        standing.forEach(Cell.class, (entity, cell) -> {
            if (jumps.isPresent()
                    && !world.has(entity, Lunge.class)
                    && !positions.get(entity).equals(size.positionOf(cell))) {
                jumps.get().mark(entity);
            }
            positions.set(entity, size.positionOf(cell));
        });
        standing.with(Lunge.class).forEach(Lunge.class, (entity, lunge) -> {
            int left = world.ticksLeft(entity, Lunge.class).orElse(0);
            float out = left % lunge.ticks == 0 ? 0 : lunge.reach * Maths.sin((float) Math.PI * left / lunge.ticks);
            positions.set(
                    entity,
                    positions
                            .get(entity)
                            .plus(
                                    out * lunge.direction.dx() * size.width(),
                                    out * lunge.direction.dy() * size.height()));
        });
    }
}
