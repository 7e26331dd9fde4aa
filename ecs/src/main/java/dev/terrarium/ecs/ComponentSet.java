package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.storage.Bundles;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A reusable, immutable set of component types. Query it, or spawn it to get each component's {@link Default}.
 *
 * <pre>{@code
 * static final ComponentSet SPATIAL = ComponentSet.of(LocalTransform.class, GlobalTransform.class);
 * static final ComponentSet RENDERABLE = SPATIAL.and(RenderMesh.class, MaterialRef.class);
 * }</pre>
 */
public final class ComponentSet {
    private final List<RecordType<?>> members;

    private ComponentSet(Stream<RecordType<?>> members) {
        this.members = members.distinct()
                .sorted(Comparator.comparing(RecordType::name))
                .toList();
    }

    /** The set of these components, and of the components of these bundles. */
    public static ComponentSet of(Class<?>... types) {
        return new ComponentSet(Arrays.stream(types).flatMap(type -> Bundles.componentsOf(type).stream()));
    }

    /** This set and those components. */
    public ComponentSet and(Class<?>... types) {
        return and(of(types));
    }

    /** The union of the two sets. */
    public ComponentSet and(ComponentSet other) {
        return new ComponentSet(Stream.concat(members.stream(), other.members.stream()));
    }

    /** The components, in order of stable name. */
    public List<Class<?>> types() {
        return members.stream().<Class<?>>map(RecordType::javaType).toList();
    }

    List<RecordType<?>> members() {
        return members;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ComponentSet set && members.equals(set.members);
    }

    @Override
    public int hashCode() {
        return members.hashCode();
    }

    @Override
    public String toString() {
        return members.toString();
    }
}
