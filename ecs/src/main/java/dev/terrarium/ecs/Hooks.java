package dev.terrarium.ecs;

import static java.util.Objects.requireNonNull;

import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.storage.Column;
import dev.terrarium.ecs.storage.Columns;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Callbacks for keeping an outside index or freeing a texture. They fire in the order registered.
 *
 * <p>A hook may read the world and replace values. For anything structural it gets {@link Commands}, which apply before
 * the operation that fired it returns. If a hook throws, that operation still completes, and then throws the failure.
 */
public final class Hooks {
    /** Hears of a component that has been added, or is about to be removed. */
    @FunctionalInterface
    public interface Hook<T> {
        /** Called with the component still, or already, on the entity. */
        void fire(Entity entity, T value, Commands commands);
    }

    /** Hears of a component that has taken a different value. */
    @FunctionalInterface
    public interface SetHook<T> {
        /** Called once {@code after} is stored. */
        void fire(Entity entity, T before, T after, Commands commands);
    }

    /** A registered hook. */
    public static final class Subscription {
        private final Runnable cancellation;

        private Subscription(Runnable cancellation) {
            this.cancellation = cancellation;
        }

        /** Stops the hook. Doing so twice is harmless. */
        public void cancel() {
            cancellation.run();
        }
    }

    /** One component's hooks. The lists can be changed by a hook that is running. */
    static final class OfComponent {
        final List<Hook<Object>> added = new CopyOnWriteArrayList<>();
        final List<SetHook<Object>> set = new CopyOnWriteArrayList<>();
        final List<Hook<Object>> removed = new CopyOnWriteArrayList<>();
    }

    private static final OfComponent NO_HOOKS = new OfComponent();

    final List<Runnable> restored = new CopyOnWriteArrayList<>();
    private final Columns columns;
    private final Map<Column, OfComponent> byColumn = new HashMap<>();

    Hooks(Columns columns) {
        this.columns = columns;
    }

    /** Fires after an entity gains the component, by a spawn or a set. */
    public <T> Subscription onAdd(Class<T> component, Hook<? super T> hook) {
        return subscribe(register(component).added, erased(component, hook));
    }

    /**
     * Fires after the component takes a different value. For a system's own writes it fires when that system ends, and
     * each of those writes costs a comparison.
     */
    public <T> Subscription onSet(Class<T> component, SetHook<? super T> hook) {
        requireNonNull(hook);
        OfComponent hooks = register(component);
        column(component).markSetHooked();
        return subscribe(
                hooks.set,
                (entity, before, after, commands) ->
                        hook.fire(entity, component.cast(before), component.cast(after), commands));
    }

    /** Fires before an entity loses the component, by a removal, an expiry or a despawn. */
    public <T> Subscription onRemove(Class<T> component, Hook<? super T> hook) {
        return subscribe(register(component).removed, erased(component, hook));
    }

    /** Fires after {@link World#restore}, which fires no other hook. Rebuild indexes here. */
    public Subscription onRestore(Runnable hook) {
        requireNonNull(hook);
        return subscribe(restored, () -> hook.run());
    }

    private static <T> Hook<Object> erased(Class<T> component, Hook<? super T> hook) {
        requireNonNull(hook);
        return (entity, value, commands) -> hook.fire(entity, component.cast(value), commands);
    }

    private static <H> Subscription subscribe(List<H> hooks, H hook) {
        hooks.add(hook);
        return new Subscription(() -> hooks.remove(hook));
    }

    private Column column(Class<?> component) {
        return columns.of(RecordTypes.of(component, RecordKind.COMPONENT));
    }

    private OfComponent register(Class<?> component) {
        Column column = column(component);
        column.markObserved();
        return byColumn.computeIfAbsent(column, key -> new OfComponent());
    }

    OfComponent of(Column column) {
        return byColumn.getOrDefault(column, NO_HOOKS);
    }
}
