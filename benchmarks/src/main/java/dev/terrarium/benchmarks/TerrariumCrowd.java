package dev.terrarium.benchmarks;

import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.physics.Body;
import dev.terrarium.engine.physics.Collider;
import dev.terrarium.engine.physics.Contact;
import dev.terrarium.engine.physics.Contacts;
import dev.terrarium.engine.physics.Physics;
import dev.terrarium.engine.physics.Solid;

/** Runs the whole of detection, which also reports each contact from both sides, in order and with its phase. */
final class TerrariumCrowd extends Crowd {
    private final World world = new World();
    private final Schedule schedule = new Schedule().add(Physics.DETECT);

    TerrariumCrowd(int count) {
        super(count);
        world.spawnBatch(count, Position.ORIGIN, Collider.box(SIDE, SIDE), new Body());
    }

    TerrariumCrowd withHugeWall() {
        world.spawn(new Position(-extent - SIDE, 0), Collider.box(2 * extent, 10 * extent), new Solid());
        return this;
    }

    @Override
    int overlaps() {
        world.query(Position.class, Body.class).forEachChunk(chunk -> {
            System.arraycopy(xs, 0, chunk.lane(Position.class, "x", float[].class), 0, xs.length);
            System.arraycopy(ys, 0, chunk.lane(Position.class, "y", float[].class), 0, ys.length);
        });
        schedule.run(world);
        int touching = 0;
        for (Contact contact : world.resource(Contacts.class).all()) {
            touching += contact.isTouching() ? 1 : 0;
        }
        return touching / 2;
    }
}
