package dev.terrarium.ecs.spi;

/** One array's worth of a record. Nested records are flattened, so {@code path} may read {@code "scale.x"}. */
public record Lane(String path, Shape shape) {
    public LaneKind kind() {
        return shape.laneKind();
    }
}
