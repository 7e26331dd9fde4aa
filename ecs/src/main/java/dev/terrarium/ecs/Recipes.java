package dev.terrarium.ecs;

import dev.terrarium.ecs.command.Recipe;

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
}
