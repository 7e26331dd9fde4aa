package dev.terrarium.ecs;

import java.util.Optional;

/**
 * A reference to an entity of another world. It holds no {@link Entity}, so it cannot be used as a handle of its own
 * world by mistake.
 *
 * @param world the name of the target's world
 * @param target the target's {@linkplain Entity#bits bits}
 */
@Component(name = "terrarium.Link")
public record Link(String world, long target) {
    /** A link to a live entity of a named world. */
    public static Link to(World world, Entity target) {
        if (world.name().isEmpty()) {
            throw new IllegalArgumentException("A link needs a world with a name. Make it with new World(\"name\").");
        }
        if (!world.isAlive(target)) {
            throw new IllegalArgumentException(
                    "Cannot link to " + target + ": it is not alive in the world \"" + world.name() + "\".");
        }
        return new Link(world.name(), target.bits());
    }

    /** The target, or empty once it has died. Throws if given any world but the target's. */
    public Optional<Entity> resolve(World targetWorld) {
        if (!targetWorld.name().equals(world)) {
            throw new IllegalArgumentException(
                    "This link leads into the world \"" + world + "\", not into \"" + targetWorld.name() + "\".");
        }
        return Optional.of(Entity.fromBits(target)).filter(targetWorld::isAlive);
    }
}
