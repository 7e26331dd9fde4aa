package dev.terrarium.ecs.spi;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An enum, whose lanes hold ordinals. */
@SuppressWarnings("EnumOrdinal")
public final class EnumShape extends Shape {
    // The constants are fetched late, since an enum's initialiser may use the record that holds it.
    private final Supplier<Enum<?>[]> source;
    private final Map<String, String> formerNames;

    EnumShape(Supplier<Enum<?>[]> source, Map<String, String> formerNames) {
        this.source = source;
        this.formerNames = formerNames;
    }

    public List<Enum<?>> constants() {
        return Arrays.asList(source.get());
    }

    /** The present name of each constant's earlier names. */
    public Map<String, String> formerNames() {
        return formerNames;
    }

    @Override
    Object copyPresent(Object value, String path, @Nullable UnaryOperator<Object> entities) {
        return value;
    }

    @Override
    public long hash(long hash, Object value) {
        return Hashing.add(hash, ((Enum<?>) value).ordinal());
    }

    @Override
    public int compare(Object left, Object right) {
        return Integer.compare(((Enum<?>) left).ordinal(), ((Enum<?>) right).ordinal());
    }

    @Override
    public LaneKind laneKind() {
        return LaneKind.ENUM;
    }
}
