package dev.terrarium.save;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Inspector;
import dev.terrarium.ecs.World;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.ecs.spi.Trait;
import dev.terrarium.save.format.Catalog;
import dev.terrarium.save.format.Header;
import dev.terrarium.save.format.Ids;
import dev.terrarium.save.format.ValueWriter;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns some of a world's entities into a scene's tree. */
final class SceneWriter {
    private SceneWriter() {}

    static Map<String, Object> write(World world, List<Entity> roots) {
        Set<Entity> below = new HashSet<>();
        roots.stream().filter(root -> !below.contains(root)).forEach(root -> below.addAll(world.descendants(root)));
        Catalog catalog = new Catalog(List.of(world));
        Map<String, Object> scene = Header.write(Header.SCENE);
        scene.put(
                "entities",
                roots.stream()
                        .distinct()
                        .filter(root -> !below.contains(root))
                        .flatMap(root -> Stream.concat(Stream.of(root), world.descendants(root).stream()))
                        .map(entity -> write(world, entity, below.contains(entity), catalog))
                        .toList());
        return scene;
    }

    private static Map<String, @Nullable Object> write(
            World world, Entity entity, boolean withParent, Catalog catalog) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        object.put("id", Ids.text(entity.bits()));
        world.parent(entity)
                .filter(parent -> withParent)
                .ifPresent(parent -> object.put("parent", Ids.text(parent.bits())));
        for (Inspector.Value component : world.inspect().components(entity)) {
            RecordType<?> type = RecordTypes.of(component.value().getClass());
            if (!type.is(Trait.TRANSIENT)) {
                object.put(catalog.nameOf(type), ValueWriter.write(type.shape(), component.value()));
            }
        }
        return object;
    }
}
