package dev.terrarium.save;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.spi.Trait;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.save.format.Node;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The resources and actions that a game's set-up made. A save lists the resources, so that one which it lacks is known to
 * be either removed in play or new to the game. A new one keeps its value from the set-up.
 */
record SetUpResources(List<Object> values) {
    private static RecordType<?> typeOf(Object value) {
        Class<?> javaType = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        return RecordTypes.of(javaType);
    }

    List<String> names() {
        return values.stream()
                .map(SetUpResources::typeOf)
                .filter(type -> !type.is(Trait.TRANSIENT))
                .map(RecordType::name)
                .toList();
    }

    void addNew(WorldImage image, Node saved) {
        Set<String> known = saved.items("setUp").stream().map(Node::text).collect(Collectors.toSet());
        for (Object value : values) {
            RecordType<?> type = typeOf(value);
            if (value instanceof Input fresh) {
                image.resources.merge(type, fresh, (old, ignored) -> withNewActions((Input) old, fresh));
            } else if (!type.is(Trait.TRANSIENT)
                    && !known.contains(type.name())
                    && Collections.disjoint(known, type.formerNames())) {
                image.resources.putIfAbsent(type, value);
            }
        }
    }

    private static Input withNewActions(Input saved, Input fresh) {
        Input merged = saved;
        for (Map.Entry<String, List<Key>> action : fresh.bindings().entrySet()) {
            if (!saved.bindings().containsKey(action.getKey())) {
                merged = merged.bind(action.getKey(), action.getValue().toArray(new Key[0]));
            }
        }
        return merged;
    }
}
