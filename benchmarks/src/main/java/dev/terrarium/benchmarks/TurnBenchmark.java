package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.turns.Action;
import dev.terrarium.engine.turns.Actor;
import dev.terrarium.engine.turns.Blocking;
import dev.terrarium.engine.turns.Controlled;
import dev.terrarium.engine.turns.Turns;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One turn among actors of mixed speeds, through the whole loop. The actions do nothing, so the queue is all the cost. */
public class TurnBenchmark extends Defaults {
    private static final int TURNS = 10_000;

    @Param({"100", "1000", "10000", "100000"})
    public int count;

    private final World world = new World();
    private final Schedule schedule =
            new Schedule().add(Turns.loop((any, player, press) -> Optional.empty(), this::decide));
    private int taken;

    @Setup
    public void spawn() {
        world.spawnBatch(count, i -> new Actor(world.random().nextInt(50, 200)));
        // The loop runs on without a break only while there is a player to come.
        Entity player = world.spawn(Actor.NORMAL, new Controlled());
        Turns.delay(world, player, Long.MAX_VALUE / 2);
    }

    private Action decide(World in, Entity actor) {
        if (++taken % TURNS == 0) {
            in.set(actor, new Blocking());
        }
        return Action.WAIT;
    }

    @Benchmark
    @OperationsPerInvocation(TURNS)
    public int turn() {
        schedule.run(world);
        world.query().removeAll(Blocking.class);
        return taken;
    }
}
