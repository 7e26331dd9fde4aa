package dev.terrarium.engine.run;

import dev.terrarium.engine.flags.StandardFlags;
import java.util.Optional;

/** What a host asks of a {@link Runner}. It fills in what differs from these values. */
public final class RunPlan {
    /** Whether anybody is there to resume a game that pauses. */
    public boolean attended = true;

    /** The inspector's history takes a share of this, so with 0 there is none. */
    public long heapBytes;

    public boolean checksDeterminism;
    public Optional<Integer> players = Optional.empty();
    public Optional<Long> botSeed = Optional.empty();

    public RunPlan() {}

    @SuppressWarnings("exports") // It is exported only to modules that see the same packages.
    public static RunPlan of(StandardFlags flags, long heapBytes) {
        RunPlan plan = new RunPlan();
        plan.attended = !flags.headless();
        plan.heapBytes = flags.headless() ? 0 : heapBytes;
        plan.players = flags.players();
        plan.botSeed = flags.botSeed();
        return plan;
    }
}
