package dev.terrarium.ecs;

import dev.terrarium.ecs.command.Recipe;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Bundles;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;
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

    /** Its component of this type, without spawning it. Throws {@link NoSuchElementException} if it has none. */
    public <T> T get(Class<T> component) {
        return find(component)
                .orElseThrow(() -> new NoSuchElementException("The prefab has no " + component.getSimpleName()
                        + ". It has " + components() + ". Use find if it may lack one."));
    }

    /** Its component of this type, or empty if it has none. A bundle is there if all of its components are. */
    public <T> Optional<T> find(Class<T> component) {
        RecordType<T> type = Bundles.typeOf(component);
        if (Bundles.isBundle(type)) {
            return type.members().stream().allMatch(member -> find(member).isPresent())
                    ? Optional.of(component.cast(Bundles.join(type, this::get)))
                    : Optional.empty();
        }
        return components().stream()
                .filter(component::isInstance)
                .map(component::cast)
                .findFirst();
    }

    /** Its components, in the order first given, with bundles taken apart. */
    public List<Object> components() {
        return IntStream.range(0, recipe.size()).mapToObj(recipe::value).toList();
    }

    /** Its children, in order. */
    public List<Prefab> children() {
        return recipe.children().stream().map(Prefab::new).toList();
    }

    Recipe recipe() {
        return recipe;
    }
}
