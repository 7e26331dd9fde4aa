package dev.terrarium.ecs.schedule;

import dev.terrarium.ecs.state.WorldState;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Enables and disables systems in one world, under the names that its schedules have given them. */
public final class Switches {
    private final WorldState state;
    private final Set<String> qualifiedOrigins = new HashSet<>();

    /** By origin, what was asked before the first tick, when the world could not know which of two namesakes keeps the short name. */
    private final Map<String, Boolean> disabledAtStart = new HashMap<>();

    public Switches(WorldState state) {
        this.state = state;
    }

    /** The name under which the world remembers the system. */
    public String nameOf(Task system) {
        return Naming.hasShortName(system) && qualifiedOrigins.contains(system.origin())
                ? system.origin()
                : system.name();
    }

    public boolean isEnabled(Task system) {
        return !state.memoryOf(nameOf(system)).disabled;
    }

    public void setEnabled(Task system, boolean enabled) {
        state.memoryOf(nameOf(system)).disabled = !enabled;
        if (state.tick() == 0 && Naming.hasShortName(system)) {
            disabledAtStart.put(system.origin(), !enabled);
        }
    }

    /** Learns the names of systems that are about to run. */
    void meet(List<Task> systems) {
        for (Task system : systems) {
            if (Naming.isQualified(system)) {
                qualifiedOrigins.add(system.origin());
                if (state.tick() == 0 && disabledAtStart.containsKey(system.origin())) {
                    systems.stream()
                            .filter(each ->
                                    each.spec().name().equals(system.spec().name()))
                            .filter(each -> Naming.hasShortName(each) || Naming.isQualified(each))
                            .forEach(each -> state.memoryOf(each.name()).disabled =
                                    disabledAtStart.getOrDefault(each.origin(), false));
                }
            }
        }
    }
}
