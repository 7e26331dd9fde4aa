package dev.terrarium.save;

import dev.terrarium.ecs.Entity;
import dev.terrarium.save.format.Draft;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A world in an old save, as a {@link Migration} changes it. Values are as in a JSON save, whichever encoding the file has: a
 * record is a {@code Map} of its fields, and the rest are {@code List}, {@code String}, {@code Long}, {@code Double},
 * {@code Boolean} and null. Names are those in the file, which {@code @Formerly} is applied to afterwards.
 */
public final class SavedWorld {
    private final String name;
    private final Draft draft;

    SavedWorld(String name, Draft draft) {
        this.name = name;
        this.draft = draft;
    }

    /** The world's name. A game's main world is {@code "main"}. */
    public String name() {
        return name;
    }

    /** Each entity's components by stable name. Components can be put and removed; entities cannot. */
    public Map<Entity, Map<String, Object>> entities() {
        return draft.entities();
    }

    /** The resources by stable name, which can be put and removed. */
    public Map<String, Object> resources() {
        return draft.section("resources");
    }

    /** The changeable fields of every value of a component, resource or event. A value inside another record is reached through that one. */
    public List<Map<String, Object>> values(String stableName) {
        return draft.values(stableName);
    }

    /** Removes every trace of a component, resource or event: its values, timers and readers. */
    public void drop(String stableName) {
        draft.drop(stableName);
    }

    /** Gives what the world remembers of a system, such as that it has started, to another name. */
    public void renameSystem(String oldName, String newName) {
        draft.moveSystem(oldName, Optional.of(newName));
    }

    /** Removes what the world remembers of a system. */
    public void dropSystem(String system) {
        draft.moveSystem(system, Optional.empty());
    }
}
