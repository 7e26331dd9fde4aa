package dev.terrarium.ecs.schedule;

import dev.terrarium.ecs.command.CommandQueue;
import dev.terrarium.ecs.jit.HotSpot;
import dev.terrarium.ecs.spi.Call;
import dev.terrarium.ecs.spi.Parameter;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Notices a hot loop that goes on allocating after the JIT has had time to compile it, and moves to a copy of it that is compiled with its system
 * inlined. It measures one run a few times a second, so it costs next to nothing.
 */
final class GarbageWatch {
    /** By then HotSpot has begun to optimise a loop. */
    private static final long HOT_ROWS = 300_000;

    private static final long ROWS_BETWEEN_LOOKS = 20_000;
    private static final long NANOS_BETWEEN_SAMPLES = 200_000_000;
    private static final long GARBAGE_BYTES = 4096;

    /** One sample may come just before the compiler has finished, or meet a buffer's growth. */
    private static final int SAMPLES = 2;

    private final Task task;
    private final Call call;
    private final @Nullable CommandQueue commands;
    private long rowsUntilLook;
    private long lastSample = System.nanoTime();
    private long compilingAtLastSample;
    private boolean due;
    private long bytesBefore;
    private int wastefulSamples;

    GarbageWatch(Task task, Call call, @Nullable CommandQueue commands) {
        this.commands = commands;
        this.task = task;
        this.call = call;
        this.rowsUntilLook = task.owner().isEmpty() ? Long.MAX_VALUE : HOT_ROWS;
    }

    void beforeRun() {
        if (due) {
            bytesBefore = HotSpot.allocatedBytes();
        }
    }

    void afterRun(int visited) {
        // A system that runs once has no generated loop, but its own may be around a spawner.
        int rows =
                task.spec().perEntity() ? visited : (commands != null && commands.hasSpawners()) ? commands.size() : 0;
        if (due && rows > 0) {
            due = false;
            judge();
        }
        rowsUntilLook -= rows;
        if (rowsUntilLook < 0) {
            rowsUntilLook = ROWS_BETWEEN_LOOKS;
            long now = System.nanoTime();
            if (now - lastSample > NANOS_BETWEEN_SAMPLES) {
                // While the JIT is busy, this loop may only be waiting for its turn.
                long compiling = HotSpot.compilingMillis();
                due = wastefulSamples == SAMPLES
                        || (compiling - compilingAtLastSample) * 1_000_000 < (now - lastSample) / 4;
                compilingAtLastSample = compiling;
                lastSample = now;
            }
        }
    }

    private void judge() {
        if (wastefulSamples < SAMPLES) {
            boolean wasteful = bytesBefore >= 0 && HotSpot.allocatedBytes() - bytesBefore >= GARBAGE_BYTES;
            wastefulSamples = wasteful ? wastefulSamples + 1 : 0;
            if (wastefulSamples == SAMPLES) {
                HotSpot.inline(method(), classesInUse());
            }
        } else if (HotSpot.isInlining(method())) {
            call.useInlinedLoop();
            if (commands != null) {
                commands.markInlined();
            }
            rowsUntilLook = Long.MAX_VALUE;
        }
    }

    private String method() {
        return task.owner() + task.spec().name().substring(task.spec().name().lastIndexOf('.'));
    }

    /** The records that the system is given, and their cursors. */
    private Set<String> classesInUse() {
        Set<String> classes = new LinkedHashSet<>();
        for (Parameter parameter : task.spec().parameters()) {
            if (Record.class.isAssignableFrom(parameter.type()) && parameter.role() != Parameter.Role.QUERY) {
                classes.add(parameter.type().getName());
                classes.add(parameter.type().getName().replace('$', '_') + "Cursor");
            }
        }
        return classes;
    }
}
