package dev.terrarium.ecs.reaction;

import dev.terrarium.ecs.storage.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** The registered hooks. A list can be changed by a hook that is running. */
public final class HookLists {
    /** Hears of a value that has been added, or is about to be removed. */
    public interface Hook {
        void fire(long entity, Object value);
    }

    /** Hears of a value that has been replaced. */
    public interface SetHook {
        void fire(long entity, Object before, Object after);
    }

    /** One component's hooks. */
    public static final class OfComponent {
        public final List<Hook> added = new CopyOnWriteArrayList<>();
        public final List<SetHook> set = new CopyOnWriteArrayList<>();
        public final List<Hook> removed = new CopyOnWriteArrayList<>();
    }

    private static final OfComponent NO_HOOKS = new OfComponent();

    public final List<Runnable> restored = new CopyOnWriteArrayList<>();
    private final List<OfComponent> byColumn = new ArrayList<>();

    /** The lists to add a hook to. */
    public OfComponent open(Column column) {
        column.markObserved();
        while (byColumn.size() <= column.id()) {
            byColumn.add(NO_HOOKS);
        }
        if (of(column) == NO_HOOKS) {
            byColumn.set(column.id(), new OfComponent());
        }
        return of(column);
    }

    public OfComponent of(Column column) {
        return column.id() < byColumn.size() ? byColumn.get(column.id()) : NO_HOOKS;
    }
}
