package dev.terrarium.ecs;

import dev.terrarium.ecs.change.Family;
import dev.terrarium.ecs.reaction.RelationIndex;
import dev.terrarium.ecs.storage.EntityIndex;
import java.util.List;
import java.util.Optional;

/**
 * As a system's parameter, a read-only view of which entities are alive and how they are related.
 *
 * <pre>{@code
 * @PerEntity
 * @With(Burning.class)
 * static void spread(Entity self, Relations relations, Commands commands) {
 *     relations.children(self).forEach(child -> commands.set(child, new Burning()));
 * }
 * }</pre>
 */
public final class Relations {
    private final EntityIndex index;
    private final Family family;
    private final RelationIndex relations;

    Relations(EntityIndex index, Family family, RelationIndex relations) {
        this.index = index;
        this.family = family;
        this.relations = relations;
    }

    /** See {@link World#isAlive}. */
    public boolean isAlive(Entity entity) {
        return index.isAlive(entity.bits());
    }

    /** See {@link World#parent}. */
    public Optional<Entity> parent(Entity child) {
        return Optional.of(Entity.fromBits(family.parent(child.bits()))).filter(parent -> !parent.equals(Entity.NONE));
    }

    /** See {@link World#children}. */
    public List<Entity> children(Entity parent) {
        return new EntityList(family.children(parent.bits()));
    }

    /** See {@link World#descendants}. */
    public List<Entity> descendants(Entity root) {
        return new EntityList(family.descendants(root.bits()));
    }

    /** See {@link World#referrers}. */
    public List<Entity> referrers(Entity target, Class<?> relation) {
        return new EntityList(relations.referrers(target.bits(), relation));
    }
}
