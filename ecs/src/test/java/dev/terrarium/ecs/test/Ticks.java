package dev.terrarium.ecs.test;

import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import java.util.stream.Stream;

final class Ticks {
    private Ticks() {}

    static Schedule schedule(SystemDef... systems) {
        Schedule schedule = new Schedule();
        Stream.of(systems).forEach(schedule::add);
        return schedule;
    }

    static void run(World world, int ticks, SystemDef... systems) {
        Schedule schedule = schedule(systems);
        for (int i = 0; i < ticks; i++) {
            schedule.run(world);
        }
    }
}
