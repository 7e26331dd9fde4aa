package dev.terrarium.ecs;

import dev.terrarium.ecs.spi.RecordShape;
import dev.terrarium.ecs.spi.RecordType;
import dev.terrarium.ecs.spi.Shape;
import dev.terrarium.ecs.spi.Trait;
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
final class StateDiff {
    private final WorldState left;
    private final WorldState right;

    StateDiff(WorldState left, WorldState right) {
        this.left = left;
        this.right = right;
    }

    Optional<Difference> first() {
        Map<String, Long> leftParts = StateHash.parts(left);
        Map<String, Long> rightParts = StateHash.parts(right);
        if (leftParts.equals(rightParts)) {
            return Optional.empty();
        }
        return inEntities()
                .or(this::inResources)
                .or(() -> Stream.concat(leftParts.keySet().stream(), rightParts.keySet().stream())
                        .filter(label -> !Objects.equals(leftParts.get(label), rightParts.get(label)))
                        .findFirst()
                        .map(label -> new Difference(Optional.empty(), label, "", "not the same")));
    }

    private Optional<Difference> inEntities() {
        int extent = Math.max(left.store.index().extent(), right.store.index().extent());
        Optional<Difference> found = Optional.empty();
        for (int index = 0; found.isEmpty() && index < extent; index++) {
            found = inEntity(liveAt(left, index), liveAt(right, index));
        }
        return found;
    }

    private static Entity liveAt(WorldState state, int index) {
        long handle = index == Links.NONE ? 0 : state.store.index().handleAt(index);
        return state.store.index().isAlive(handle) ? Entity.fromBits(handle) : Entity.NONE;
    }

    private Optional<Difference> inEntity(Entity here, Entity there) {
        if (!here.equals(there)) {
            boolean aliveHere = !here.equals(Entity.NONE);
            return Optional.of(new Difference(
                    Optional.of(aliveHere ? here : there),
                    "entity",
                    "",
                    aliveHere ? "alive against absent" : "absent against alive"));
        }
        if (here.equals(Entity.NONE)) {
            return Optional.empty();
        }
        List<RecordType<?>> types = new ArrayList<>();
        left.store.columnsOf(here.bits()).forEach(column -> types.add(column.type()));
        right.store.columnsOf(here.bits()).forEach(column -> types.add(column.type()));
        return inValues(Optional.of(here), types, (state, type) -> component(state, here, type))
                .or(() -> inParent(here));
    }

    private Optional<Difference> inParent(Entity child) {
        Entity here = liveAt(left, left.hierarchy.parent(child.index()));
        Entity there = liveAt(right, right.hierarchy.parent(child.index()));
        return here.equals(there)
                ? Optional.empty()
                : Optional.of(new Difference(Optional.of(child), "parent", "", here + " against " + there));
    }

    private static Optional<Object> component(WorldState state, Entity entity, RecordType<?> type) {
        return Optional.ofNullable(state.store.columns().find(type))
                .filter(column -> state.store.find(entity.bits(), column) != null)
                .map(column -> state.store.read(entity.bits(), column));
    }

    private Optional<Difference> inResources() {
        List<RecordType<?>> types = new ArrayList<>(left.resources.types());
        types.addAll(right.resources.types());
        return inValues(
                Optional.empty(),
                types,
                (state, type) -> Optional.ofNullable(state.resources.find(type)).flatMap(ResourceCell::find));
    }

    private Optional<Difference> inValues(
            Optional<Entity> owner,
            List<RecordType<?>> types,
            BiFunction<WorldState, RecordType<?>, Optional<Object>> values) {
        types.removeIf(type -> type.is(Trait.TRANSIENT));
        types.sort(Comparator.comparing(RecordType::name));
        for (RecordType<?> type : types) {
            Optional<Object> here = values.apply(left, type);
            Optional<Object> there = values.apply(right, type);
            if (here.isPresent() != there.isPresent()) {
                return Optional.of(new Difference(
                        owner, type.toString(), "", here.orElse("absent") + " against " + there.orElse("absent")));
            }
            if (here.isPresent() && type.shape().compare(here.get(), there.orElseThrow()) != 0) {
                return Optional.of(inField(owner, type, "", type.shape(), here.get(), there.orElseThrow()));
            }
        }
        return Optional.empty();
    }

    private static Difference inField(
            Optional<Entity> owner, RecordType<?> type, String path, Shape shape, Object here, Object there) {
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
        return new Difference(owner, type.toString(), path, here + " against " + there);
    }
}
