package dev.terrarium.save;

import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.save.format.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An entity or a prefab in a scene, with what it inherits filled in.
 *
 * @param size how many entities it stands for
 */
record Template(
        Optional<Node> id, Map<RecordType<?>, Object> components, List<Template> children, long size, Prefab prefab) {
    static Template of(Optional<Node> id, Map<RecordType<?>, Object> components, List<Template> children) {
        return new Template(
                id,
                components,
                children,
                1 + children.stream().mapToLong(Template::size).sum(),
                Prefab.of(components.values().toArray())
                        .withChildren(children.stream().map(Template::prefab).toArray(Prefab[]::new)));
    }
}
