package dev.terrarium.examples.dungeon;

import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.World;
import java.util.List;
import java.util.stream.Stream;

/** The latest messages, the newest last. */
@Resource
record Log(List<String> lines) {
    static final int SHOWN = 4;

    static void add(World world, String message) {
        List<String> lines = Stream.concat(world.resource(Log.class).lines.stream(), Stream.of(message))
                .toList();
        world.setResource(new Log(lines.subList(Math.max(0, lines.size() - SHOWN), lines.size())));
    }
}
