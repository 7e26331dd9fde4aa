package dev.terrarium.ecs.inspect;

import dev.terrarium.ecs.spi.RecordShape;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.Shape;
import dev.terrarium.ecs.spi.Trait;
import dev.terrarium.ecs.state.ResourceCell;
import dev.terrarium.ecs.state.StateHash;
import dev.terrarium.ecs.state.WorldState;
import dev.terrarium.ecs.storage.EntityIndex;
import dev.terrarium.ecs.storage.Links;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Finds the first difference between two states: in entities by index, then in resources, then in all the rest. */
public final class StateDiff {
    /** {@code entity} is none if the difference lies elsewhere. */
    public record Finding(long entity, String part, String field, String detail) {}

    private final WorldState left;
    private final WorldState right;

    public StateDiff(WorldState left, WorldState right) {
        this.left = left;
        this.right = right;
    }

    public Optional<Finding> first() {
        Map<String, Long> leftParts = StateHash.parts(left);
        Map<String, Long> rightParts = StateHash.parts(right);
        if (leftParts.equals(rightParts)) {
            return Optional.empty();
        }
        left.reindex();
        right.reindex();
        return inEntities()
                .or(this::inResources)
                .or(() -> Stream.concat(leftParts.keySet().stream(), rightParts.keySet().stream())
                        .filter(label -> !Objects.equals(leftParts.get(label), rightParts.get(label)))
                        .findFirst()
                        .map(label -> new Finding(EntityIndex.NONE, label, "", "not the same")));
    }

    private Optional<Finding> inEntities() {
        int extent = Math.max(left.store.index().extent(), right.store.index().extent());
        Optional<Finding> found = Optional.empty();
        for (int index = 0; found.isEmpty() && index < extent; index++) {
            found = inEntity(liveAt(left, index), liveAt(right, index));
        }
        return found;
    }

    private static long liveAt(WorldState state, int index) {
        long handle = index == Links.NONE ? 0 : state.store.index().handleAt(index);
        return state.store.index().isAlive(handle) ? handle : EntityIndex.NONE;
    }

    private Optional<Finding> inEntity(long here, long there) {
        if (here != there) {
            boolean aliveHere = here != EntityIndex.NONE;
            return Optional.of(new Finding(
                    aliveHere ? here : there,
                    "entity",
                    "",
                    aliveHere ? "alive against absent" : "absent against alive"));
        }
        if (here == EntityIndex.NONE) {
            return Optional.empty();
        }
        List<RecordType<?>> types = new ArrayList<>();
        left.store.columnsOf(here).forEach(column -> types.add(column.type()));
        right.store.columnsOf(here).forEach(column -> types.add(column.type()));
        return inValues(here, types, (state, type) -> component(state, here, type))
                .or(() -> inParent(here));
    }

    private Optional<Finding> inParent(long child) {
        long here = liveAt(left, left.hierarchy.parent(EntityIndex.indexOf(child)));
        long there = liveAt(right, right.hierarchy.parent(EntityIndex.indexOf(child)));
        return here == there
                ? Optional.empty()
                : Optional.of(new Finding(
                        child, "parent", "", EntityIndex.describe(here) + " against " + EntityIndex.describe(there)));
    }

    private static Optional<Object> component(WorldState state, long entity, RecordType<?> type) {
        return Optional.ofNullable(state.store.columns().find(type))
                .filter(column -> state.store.find(entity, column) != null)
                .map(column -> state.store.read(entity, column));
    }

    private Optional<Finding> inResources() {
        List<RecordType<?>> types = new ArrayList<>(left.resources.types());
        types.addAll(right.resources.types());
        return inValues(
                EntityIndex.NONE,
                types,
                (state, type) -> Optional.ofNullable(state.resources.find(type)).flatMap(ResourceCell::find));
    }

    private Optional<Finding> inValues(
            long owner, List<RecordType<?>> types, BiFunction<WorldState, RecordType<?>, Optional<Object>> values) {
        types.removeIf(type -> type.is(Trait.TRANSIENT));
        types.sort(Comparator.comparing(RecordType::name));
        for (RecordType<?> type : types) {
            Optional<Object> here = values.apply(left, type);
            Optional<Object> there = values.apply(right, type);
            if (here.isPresent() != there.isPresent()) {
                return Optional.of(new Finding(
                        owner, type.toString(), "", here.orElse("absent") + " against " + there.orElse("absent")));
            }
            if (here.isPresent() && type.shape().compare(here.get(), there.orElseThrow()) != 0) {
                return Optional.of(inField(owner, type, "", type.shape(), here.get(), there.orElseThrow()));
            }
        }
        return Optional.empty();
    }

    private static Finding inField(
            long owner, RecordType<?> type, String path, Shape shape, Object here, Object there) {
        if (shape instanceof RecordShape record) {
            Object[] these = record.split(here);
            Object[] those = record.split(there);
            for (int i = 0; i < these.length; i++) {
                Shape field = record.fields().get(i);
                if (field.compare(these[i], those[i]) != 0) {
                    String name = record.names().get(i);
                    return inField(owner, type, path.isEmpty() ? name : path + "." + name, field, these[i], those[i]);
                }
            }
        }
        return new Finding(owner, type.toString(), path, here + " against " + there);
    }
}
