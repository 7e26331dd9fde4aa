package dev.terrarium.benchmarks.scenes.peers;

import com.github.quillraven.fleks.ComponentType;
import com.github.quillraven.fleks.ComponentsHolder;
import com.github.quillraven.fleks.Entity;
import com.github.quillraven.fleks.EntityService;
import com.github.quillraven.fleks.Family;
import com.github.quillraven.fleks.FamilyDefinition;
import com.github.quillraven.fleks.UniqueId;
import com.github.quillraven.fleks.World;
import dev.terrarium.benchmarks.ecs.Parts.Part;
import java.util.List;
import kotlin.Unit;

/**
 * A Fleks world. Its operators, such as {@code entity += component}, are inline Kotlin that Java cannot call. So this makes
 * the calls that they expand to, with each holder looked up once where they look it up every time.
 */
public final class FleksWorld {
    public final World world;
    public final EntityService service;

    public FleksWorld(int capacity) {
        world = new World(capacity);
        service = world.getEntityService();
    }

    @SuppressWarnings("unchecked") // A type's holder holds that type.
    public <T extends Part<T>> ComponentsHolder<T> holder(ComponentType<T> type) {
        return (ComponentsHolder<T>) world.getComponentService().wildcardHolder(type);
    }

    public Family family(UniqueId<?>... types) {
        return world.family(new FamilyDefinition().all(types));
    }

    /** For setting a scene up, where speed does not count. */
    public Entity create(List<Part<?>> parts) {
        return service.create((context, entity) -> {
            context.plusAssign(entity, parts);
            return Unit.INSTANCE;
        });
    }

    /** Only while the entity is being created or configured. */
    public <T extends Part<T>> void attach(Entity entity, ComponentsHolder<T> holder, ComponentType<T> type, T part) {
        service.getCompMasks().get(entity.getId()).set(type.getId());
        holder.set(entity, part);
    }

    public <T extends Part<T>> void add(Entity to, ComponentsHolder<T> holder, ComponentType<T> type, T part) {
        service.configure(to, (context, entity) -> {
            attach(entity, holder, type, part);
            return Unit.INSTANCE;
        });
    }

    public <T extends Part<T>> void remove(Entity from, ComponentsHolder<T> holder, ComponentType<T> type) {
        service.configure(from, (context, entity) -> {
            service.getCompMasks().get(entity.getId()).clear(type.getId());
            holder.minusAssign(entity);
            return Unit.INSTANCE;
        });
    }
}
