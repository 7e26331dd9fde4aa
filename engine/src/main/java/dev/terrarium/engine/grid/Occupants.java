package dev.terrarium.engine.grid;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Transient;
import dev.terrarium.ecs.World;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * Who stands on each cell. It follows every change to {@link Cell} components, and loads and rewinds too. A system's own
 * writes through a return value, a cursor or a lookup count once that system ends.
 */
public final class Occupants {
    @Resource(name = "terrarium.Occupants")
    @Transient
    record Held(Occupants occupants) {}

    private static final Comparator<Entity> BY_INDEX = Comparator.comparingInt(Entity::index);

    private final World world;
    private final Map<Long, Set<Entity>> byCell = new HashMap<>();

    private Occupants(World world) {
        this.world = world;
        world.hooks().onAdd(Cell.class, (entity, cell, commands) -> enter(entity, cell));
        world.hooks().onRemove(Cell.class, (entity, cell, commands) -> leave(entity, cell));
        world.hooks().onSet(Cell.class, (entity, before, after, commands) -> {
            leave(entity, before);
            enter(entity, after);
        });
        world.hooks().onRestore(this::rebuild);
        rebuild();
    }

    /** The world's index, which the first call builds. */
    public static Occupants of(World world) {
        if (world.findResource(Held.class).isEmpty()) {
            world.setResource(new Held(new Occupants(world)));
        }
        return world.resource(Held.class).occupants();
    }

    /** Those on the cell that are not disabled and have all of these components, in order of entity index. */
    public List<Entity> at(Cell cell, Class<?>... components) {
        return byCell.getOrDefault(key(cell), Set.of()).stream()
                .filter(entity -> !world.has(entity, Disabled.class)
                        && Arrays.stream(components).allMatch(type -> world.has(entity, type)))
                .toList();
    }

    private void rebuild() {
        byCell.clear();
        world.query(Cell.class).includingDisabled().forEach(Cell.class, this::enter);
    }

    private void enter(Entity entity, Cell cell) {
        byCell.computeIfAbsent(key(cell), key -> new TreeSet<>(BY_INDEX)).add(entity);
    }

    private void leave(Entity entity, Cell cell) {
        byCell.computeIfPresent(key(cell), (key, here) -> here.remove(entity) && here.isEmpty() ? null : here);
    }

    /** Distinct for each cell, and scattered, since a record's own hash is the same all along a diagonal. */
    static long key(Cell cell) {
        return ((long) cell.x() << 32 | Integer.toUnsignedLong(cell.y())) * 0x9E37_79B9_7F4A_7C15L;
    }
}
