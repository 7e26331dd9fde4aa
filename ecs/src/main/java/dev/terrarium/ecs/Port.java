package dev.terrarium.ecs;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.port.WorldPort;
import dev.terrarium.ecs.spi.RecordType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The side of a world that Terrarium's own modules use. */
final class Port implements WorldPort<Snapshot> {
    private final Core core;

    Port(Core core) {
        this.core = core;
    }

    @Override
    public WorldImage image() {
        core.requireAtRest("save");
        return ImageWriter.imageOf(core.state);
    }

    @Override
    public Snapshot snapshotOf(WorldImage image) {
        core.requireAtRest("load");
        Snapshot snapshot = new Snapshot();
        new ImageReader(snapshot.state).read(image);
        return snapshot;
    }

    @Override
    public void peek(Snapshot target) {
        target.state.copyFrom(core.state);
    }

    @Override
    public List<RecordType<?>> knownTypes() {
        List<RecordType<?>> types = new ArrayList<>(core.state.resources.types());
        types.addAll(core.state.events.types());
        Arrays.stream(core.store.columns().all()).forEach(column -> types.add(column.type()));
        return types;
    }

    @Override
    public long[] spawnGroup(int[] parents, Function<long[], List<List<Object>>> components) {
        return core.groups.spawn(parents, components);
    }

    @Override
    public void observing(Consumer<String> observer, Runnable action) {
        core.observer = observer;
        try {
            action.run();
        } finally {
            core.observer = null;
        }
    }

    @Override
    public void muteReaders(boolean muted) {
        core.state.forEachLog(log -> log.muteTaps(muted));
    }
}
