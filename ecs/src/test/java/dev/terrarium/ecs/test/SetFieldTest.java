package dev.terrarium.ecs.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SetFieldTest {
    enum Element {
        FIRE,
        ICE,
        ACID,
        LIGHT,
        STONE
    }

    record Recipe(List<String> steps) {}

    @Component
    record Keys(Set<String> names) {}

    @Component
    record Resists(Set<Element> elements) {}

    @Component
    record Cookbook(Set<Recipe> recipes) {}

    @Component
    record Parties(Set<Set<Integer>> members) {}

    @Component
    record Copied(Set<String> names) {
        Copied {
            names = Set.copyOf(names);
        }
    }

    @Component
    record Wrapped(Set<String> names) {
        Wrapped {
            names = Collections.unmodifiableSet(new HashSet<>(names));
        }
    }

    @Component
    record CopiedWithin(List<Optional<Map<String, Keys>>> names) {
        CopiedWithin {
            names = names.stream()
                    .map(each -> each.map(map -> Collections.singletonMap(
                            "a", new Keys(Set.copyOf(map.get("a").names())))))
                    .toList();
        }
    }

    @Component
    record CopiedInOrder(Set<String> names) {
        CopiedInOrder {
            names = new LinkedHashSet<>(names);
        }
    }

    private static final List<String> NAMES = List.of("red", "blue", "gold", "iron", "bone", "jade");

    private final World world = new World();

    private <T> T stored(Class<T> type, T value) {
        return world.get(world.spawn(value), type);
    }

    private static long hashOf(Set<String> names) {
        World world = new World();
        world.spawn(new Keys(names));
        return world.hash();
    }

    static Stream<UnaryOperator<Set<String>>> unordered() {
        return Stream.of(Set::copyOf, HashSet::new, Collections::unmodifiableSet);
    }

    @ParameterizedTest
    @MethodSource("unordered")
    void aSetWithNoOrderOfItsOwnIsSorted(UnaryOperator<Set<String>> kind) {
        assertThat(stored(Keys.class, new Keys(kind.apply(new LinkedHashSet<>(NAMES))))
                        .names())
                .containsExactly("blue", "bone", "gold", "iron", "jade", "red");
    }

    @Test
    void enumsAreSortedAsTheyAreDeclared() {
        assertThat(stored(Resists.class, new Resists(new HashSet<>(EnumSet.allOf(Element.class))))
                        .elements())
                .containsExactly(Element.values());
    }

    @Test
    void setsInASetAreSortedToo() {
        Parties parties = stored(Parties.class, new Parties(Set.of(Set.of(4, 1), Set.of(9), Set.of(3, 1))));

        assertThat(parties.members()).hasToString("[[9], [1, 3], [1, 4]]");
    }

    @Test
    void aLinkedSetKeepsItsOrder() {
        assertThat(stored(Keys.class, new Keys(new LinkedHashSet<>(NAMES))).names())
                .containsExactlyElementsOf(NAMES);
    }

    @Test
    void aSortedSetKeepsItsOrder() {
        Set<String> backwards = new TreeSet<>(Comparator.reverseOrder());
        backwards.addAll(NAMES);

        assertThat(stored(Keys.class, new Keys(backwards)).names()).containsExactlyElementsOf(backwards);
    }

    @Test
    void theHashFollowsTheElementsAndTheirOrder() {
        assertThat(hashOf(Set.copyOf(NAMES)))
                .isEqualTo(hashOf(new TreeSet<>(NAMES)))
                .isNotEqualTo(hashOf(new LinkedHashSet<>(NAMES)));
        assertThat(hashOf(Set.of("red"))).isNotEqualTo(hashOf(Set.of("blue")));
    }

    @Test
    void aStoredSetEqualsTheOneThatWasGiven() {
        Keys keys = new Keys(Set.copyOf(NAMES));

        assertThat(stored(Keys.class, keys)).isEqualTo(keys).hasSameHashCodeAs(keys);
    }

    @Test
    void changingWhatWasGivenDoesNotReachTheWorld() {
        List<String> steps = new ArrayList<>(List.of("boil"));
        Set<Recipe> recipes = new HashSet<>(Set.of(new Recipe(steps)));
        Entity cook = world.spawn(new Cookbook(recipes));

        steps.add("burn");
        recipes.clear();

        assertThat(world.get(cook, Cookbook.class).recipes()).containsExactly(new Recipe(List.of("boil")));
    }

    @Test
    void aStoredSetCannotBeChanged() {
        Set<String> names = stored(Keys.class, new Keys(new HashSet<>(NAMES))).names();

        assertThatThrownBy(() -> names.add("tin")).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> names.remove("red")).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void storingASetAgainDoesNotCopyIt() {
        Keys first = stored(Keys.class, new Keys(Set.copyOf(NAMES)));

        assertThat(stored(Keys.class, first).names()).isSameAs(first.names());
    }

    @Test
    void aNullElementIsRefusedByName() {
        assertThatThrownBy(() -> world.spawn(new Keys(Collections.singleton(null))))
                .hasMessageContaining("Keys.names");
    }

    static Stream<Object> copiedOutOfOrder() {
        return Stream.of(
                new Copied(Set.of()),
                new Copied(Set.copyOf(NAMES)),
                new Wrapped(Set.copyOf(NAMES)),
                new CopiedWithin(List.of(Optional.of(Map.of("a", new Keys(Set.copyOf(NAMES)))))));
    }

    @ParameterizedTest
    @MethodSource("copiedOutOfOrder")
    void aConstructorThatLosesTheOrderIsRefused(Object component) {
        assertThatThrownBy(() -> world.spawn(component))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(component.getClass().getSimpleName() + ".names", "Remove the copy");
    }

    @Test
    void aConstructorMayCopyInOrder() {
        assertThat(stored(CopiedInOrder.class, new CopiedInOrder(new LinkedHashSet<>(NAMES)))
                        .names())
                .containsExactlyElementsOf(NAMES);
    }
}
