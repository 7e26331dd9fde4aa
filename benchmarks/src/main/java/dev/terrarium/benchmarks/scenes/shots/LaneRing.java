package dev.terrarium.benchmarks.scenes.shots;

import dev.terrarium.ecs.World;
import java.lang.reflect.Array;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bare arrays as long as the component lanes of a world of shots, and a ring of copies of them. */
final class LaneRing {
    private final int[] lengths;
    private final Object[] live;
    private final Object[][] ring;
    private int next;

    LaneRing(World world, int depth) {
        int shots = world.query(TerrariumShots.Age.class).count();
        int rockets = world.query(TerrariumShots.Payload.class).count();
        int slowed = world.query(TerrariumShots.Drag.class).count();
        Supplier<Object[]> lanes = () -> {
            ShotArrays all = new ShotArrays(shots, false, false);
            IntStream.range(0, shots).forEach(n -> all.fire(n, 0));
            return new Object[] {
                all.x,
                all.y,
                all.dx,
                all.dy,
                all.glyph,
                all.foreground,
                all.background,
                all.layer,
                all.age,
                new int[rockets],
                new float[slowed]
            };
        };
        live = lanes.get();
        ring = Stream.generate(lanes).limit(depth).toArray(Object[][]::new);
        lengths = Stream.of(live).mapToInt(Array::getLength).toArray();
    }

    void capture() {
        copy(live, ring[next]);
        next = (next + 1) % ring.length;
    }

    /** Goes back to what was captured {@code age} captures ago. */
    void restore(int age) {
        copy(ring[Math.floorMod(next - 1 - age, ring.length)], live);
    }

    private void copy(Object[] from, Object[] to) {
        for (int lane = 0; lane < lengths.length; lane++) {
            System.arraycopy(from[lane], 0, to[lane], 0, lengths[lane]);
        }
    }
}
