package dev.terrarium.ecs;

import dev.terrarium.ecs.command.Recipe;
import java.util.stream.Stream;

/**
 * An immutable template for an entity and its children. Pass it to {@code spawn}, followed by any overrides.
 *
 * <pre>{@code
 * Prefab orc = Prefab.of(new Health(10), new Position(0, 0)).withChildren(Prefab.of(new Name("axe")));
 * world.spawn(orc, new Position(4, 2));
 * }</pre>
 */
public final class Prefab {
    private final Recipe recipe;

    private Prefab(Recipe recipe) {
        this.recipe = recipe;
    }

    /** A prefab of whatever {@link World#spawn} takes. */
    public static Prefab of(Object... components) {
        return new Prefab(Recipes.of(components));
    }

    /** A prefab with these components added or replaced. */
    public Prefab with(Object... components) {
        return new Prefab(Recipes.addAll(new Recipe().addAll(recipe), components));
    }

    /** A prefab that lacks these components. */
    public Prefab without(Class<?>... types) {
        return new Prefab(recipe.without(ComponentSet.of(types).members()));
    }

    /** A prefab with these children after the ones that it has. */
    public Prefab withChildren(Prefab... children) {
        return new Prefab(new Recipe()
                .addAll(recipe)
                .addChildren(Stream.of(children).map(Prefab::recipe).toList()));
    }

    Recipe recipe() {
        return recipe;
    }
}
