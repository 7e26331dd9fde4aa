package dev.terrarium.ecs;

import dev.terrarium.ecs.command.Recipe;
import dev.terrarium.ecs.spi.Nursery;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.RecordTypes;
import java.util.Optional;
import java.util.function.Function;

/** Reads the arguments of a spawn. */
final class Recipes {
    private Recipes() {}

    /** Takes components, bundles, prefabs and component sets. A later value replaces an earlier one. */
    static Recipe of(Object[] parts) {
        return addAll(new Recipe(), parts);
    }

    static Recipe addAll(Recipe recipe, Object[] parts) {
        for (Object part : parts) {
            if (part instanceof Prefab prefab) {
                recipe.addAll(prefab.recipe());
            } else if (!(part instanceof ComponentSet)) {
                recipe.addListed(part);
            }
        }
        for (Object part : parts) {
            if (part instanceof ComponentSet set) {
                set.members().forEach(recipe::addDefault);
            }
        }
        return recipe;
    }

    /** The bundle's generated spawner, or {@code general} where there is no nursery for it. */
    @SuppressWarnings("unchecked") // The generated type makes a Spawner of its own record.
    static <B> Spawner<B> spawner(
            Class<B> bundle, Function<RecordType<?>, Optional<Nursery>> nursery, Spawner<B> general) {
        RecordType<B> type = RecordTypes.of(bundle, RecordKind.BUNDLE);
        return nursery.apply(type)
                .map(found -> (Spawner<B>) type.newSpawner(found))
                .orElse(general);
    }
}
