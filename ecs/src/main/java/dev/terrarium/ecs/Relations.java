package dev.terrarium.ecs;

import java.util.List;
import java.util.Optional;

/** As a system's parameter, a read-only view of which entities are alive and how they are related. */
public final class Relations {
    private final Core core;

    Relations(Core core) {
        this.core = core;
    }

    /** See {@link World#isAlive}. */
    public boolean isAlive(Entity entity) {
        return core.index.isAlive(entity.bits());
    }

    /** See {@link World#parent}. */
    public Optional<Entity> parent(Entity child) {
        return core.family.parent(child.bits());
    }

    /** See {@link World#children}. */
    public List<Entity> children(Entity parent) {
        return core.family.children(parent.bits());
    }

    /** See {@link World#descendants}. */
    public List<Entity> descendants(Entity root) {
        return core.family.descendants(root.bits());
    }

    /** See {@link World#referrers}. */
    public List<Entity> referrers(Entity target, Class<?> relation) {
        return core.relations.referrers(target.bits(), relation);
    }
}
