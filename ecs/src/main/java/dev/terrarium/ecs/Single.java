package dev.terrarium.ecs;

import java.util.NoSuchElementException;
import java.util.Optional;

/**
 * As a system's parameter, the one entity that has a component, such as the player's position. {@link With} and the other filter
 * annotations say which. To get several of its components, name a {@link Bundle}.
 *
 * <pre>{@code
 * @PerEntity
 * static Velocity chase(Position at, @With(Player.class) Single<Position> player) {
 *     return new Velocity(player.get().x() - at.x(), player.get().y() - at.y());
 * }
 * }</pre>
 *
 * <p>It is looked up once, as the system begins, so it does not show the system's own writes. To change the entity, use {@link
 * #entity} with {@link Commands} or a {@link MutLookup}.
 */
public final class Single<T> {
    private final Query query;
    private final int matches;
    private final Entity entity;
    private final Optional<T> value;

    Single(World world, Query query, Class<T> component) {
        this.query = query;
        this.matches = query.count();
        this.entity = matches == 1 ? query.single() : Entity.NONE;
        this.value = world.find(entity, component);
    }

    /** The entity's component. Throws if no entity matches, or several do. */
    public T get() {
        if (!isPresent()) {
            throw none("call find in place of get");
        }
        return value.get();
    }

    /** The entity's component, or empty if no entity matches, as after the player's death. Throws if several do. */
    public Optional<T> find() {
        return isPresent() ? value : Optional.empty();
    }

    /** Whether an entity matches. Throws if several do. */
    public boolean isPresent() {
        if (matches > 1) {
            throw several();
        }
        return matches == 1;
    }

    /** The entity. Throws if none matches, or several do. */
    public Entity entity() {
        if (!isPresent()) {
            throw none("check isPresent before calling entity");
        }
        return entity;
    }

    private NoSuchElementException none(String remedy) {
        return new NoSuchElementException(wanted() + "there is none. If it may be absent, " + remedy + ".");
    }

    private IllegalStateException several() {
        return new IllegalStateException(
                wanted() + "there are " + matches + ". Narrow it with @With or @Without, or take a Query.");
    }

    private String wanted() {
        return "A Single needs one entity that matches " + query + ", but ";
    }
}
