package dev.terrarium.engine.physics;

import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.World;

/** Finds the overlaps, and compares them with the last ones. */
final class Detection {

    private Detection() {}

    @PerWorld
    static void detect(World world) {
        Colliders colliders = Colliders.gather(world, Colliders.Role.values());
        colliders.strips.build();
        Overlaps found = colliders.overlaps;
        found.clear();
        colliders.strips.forEachPair((one, other) -> {
            if (colliders.meet(one, other) && !(colliders.isSolid(one) && colliders.isSolid(other))) {
                // The lower index looks at the higher, which settles the sign when their centres agree.
                boolean inOrder =
                        colliders.entity(one).index() < colliders.entity(other).index();
                int low = inOrder ? one : other;
                int high = inOrder ? other : one;
                found.add(
                        colliders.entity(low),
                        colliders.entity(high),
                        colliders.figure(low).overlap(colliders.figure(high)));
            }
        });
        for (Ground ground : colliders.grounds) {
            for (int i = 0; i < colliders.strips.count; i++) {
                if (!colliders.isSolid(i)
                        && ground.meets(colliders.masks[i])
                        && !colliders.entity(i).equals(ground.entity())) {
                    found.add(colliders.entity(i), ground.entity(), ground.overlap(colliders.figure(i)));
                }
            }
        }
        world.setResource(new Contacts(found.after(
                world.findResource(Contacts.class).orElse(Contacts.NONE).all())));
    }
}
