package dev.terrarium.engine.physics;

import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.World;

/** Finds the overlaps, and compares them with the last ones. */
final class Detection {

    private Detection() {}

    @PerWorld
    static void detect(World world) {
        Colliders colliders = Colliders.gather(world, Colliders.Role.values());

        Overlaps found = colliders.overlaps;
        found.clear();
        int pairs = colliders.strips.findPairs();
        for (int pair = 0; pair < pairs; pair++) {
            int one = colliders.strips.pairs[2 * pair];
            int other = colliders.strips.pairs[2 * pair + 1];
            if (colliders.meet(one, other) && !(colliders.isSolid(one) && colliders.isSolid(other))) {
                // The lower index looks at the higher, which settles the sign when their centres agree.
                int swap = (one ^ other)
                        & ((colliders.entity(other).index()
                                        - colliders.entity(one).index())
                                >> 31);
                int low = one ^ swap;
                int high = other ^ swap;
                found.add(
                        colliders.entity(low),
                        colliders.entity(high),
                        colliders.figure(low).overlap(colliders.figure(high)));
            }
        }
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
