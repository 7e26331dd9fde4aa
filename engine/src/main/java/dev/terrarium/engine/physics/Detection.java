package dev.terrarium.engine.physics;

import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Snapshot;
import dev.terrarium.ecs.World;
import dev.terrarium.ecs.port.WorldPort;
import dev.terrarium.engine.geometry.Boxes;
import dev.terrarium.engine.geometry.BroadPhase;
import dev.terrarium.engine.geometry.Figure;
import dev.terrarium.engine.geometry.Gaps;
import dev.terrarium.engine.geometry.IntList;
import dev.terrarium.engine.geometry.Overlap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the overlaps, and what has crossed a trigger, and compares them with the last ones. */
final class Detection {
    /** How many colliders are fetched together. It is even, and they fit the processor's nearest cache. */
    private static final int BLOCK = 128;

    private final World world;
    private final WorldPort<Snapshot> port;
    private final Colliders colliders;
    private final BroadPhase broadPhase;
    private final Lookup<Footing> footings;
    final Handles handles = new Handles();
    private final Overlaps found = new Overlaps();
    private final TileOverlap tileOverlap = new TileOverlap();
    private final TileEntry tileEntry = new TileEntry();
    private final Figure first = new Figure();
    private final Figure second = new Figure();
    private boolean anyFast;

    private ContactRows spare = new ContactRows();
    private @Nullable ContactList published;
    private long copiesWhenPublished;

    Detection(World world, WorldPort<Snapshot> port, Colliders colliders) {
        this.world = world;
        this.port = port;
        this.colliders = colliders;
        broadPhase = new BroadPhase(colliders.boxes);
        footings = world.lookup(Footing.class);
    }

    @PerWorld
    static void detect(World world) {
        Workspace.of(world).detection.run();
    }

    private void run() {
        Optional<ContactLayers> asked = world.findResource(ContactLayers.class);
        int wanted = asked.orElse(ContactLayers.ALL).layers();
        colliders.gather();
        excuseUnwanted(wanted);
        coverMoves();
        found.clear();
        testAll(broadPhase.findPairs());
        for (int i = 0; i < colliders.boxes.count && !colliders.grounds.isEmpty(); i++) {
            if (!colliders.isSolid(i)) {
                testTiles(i, wanted);
            }
        }
        publish(asked.isPresent());
    }

    private void excuseUnwanted(int wanted) {
        Boxes boxes = colliders.boxes;
        for (int i = 0; wanted != -1 && i < boxes.count; i++) {
            boxes.excuses[i] |= (boxes.layers[i] & wanted) == 0 ? Colliders.UNWANTED : 0;
        }
    }

    private void coverMoves() {
        colliders.trace();
        anyFast = false;
        for (int i = 0; i < colliders.boxes.count && !anyFast; i++) {
            anyFast = isFast(i);
        }
        for (int i = 0; anyFast && i < colliders.boxes.count; i++) {
            colliders.boxes.stretch(i, 0 - colliders.moveX(i), 0 - colliders.moveY(i));
        }
    }

    private boolean isFast(int collider) {
        return colliders.isFar(collider, colliders.moveX(collider), colliders.moveY(collider));
    }

    private void testAll(IntList pairs) {
        for (int from = 0; from < pairs.size(); from += BLOCK) {
            int to = Math.min(pairs.size(), from + BLOCK);
            colliders.prefetch(pairs, from, to);
            for (int i = from; i < to; i += 2) {
                test(pairs.get(i), pairs.get(i + 1));
            }
        }
    }

    private void test(int one, int other) {
        // The lower index looks at the higher, which settles the sign when their centres agree.
        int swap = (one ^ other)
                & ((colliders.entity(other).index() - colliders.entity(one).index()) >> 31);
        int low = one ^ swap;
        int high = other ^ swap;
        long overlap = colliders.figure(low, first).overlap(colliders.figure(high, second));
        if (overlap == Overlap.NONE
                && anyFast
                && (isFast(low) || isFast(high))
                && (canCross(low, high) || canCross(high, low))) {
            overlap = crossing(low, high);
        }
        found.add(colliders.entities[low], colliders.entities[high], overlap);
    }

    /** A walker goes across and then down, so with one of those the way has two legs. */
    private long crossing(int low, int high) {
        double moveX = (double) colliders.moveX(low) - colliders.moveX(high);
        double moveY = (double) colliders.moveY(low) - colliders.moveY(high);
        double firstX = earlyShare(low, 1) * colliders.moveX(low) - earlyShare(high, 1) * colliders.moveX(high);
        double firstY = earlyShare(low, 0) * colliders.moveY(low) - earlyShare(high, 0) * colliders.moveY(high);
        double entry = first.move(-moveX, -moveY).entry(firstX, firstY, second);
        if (entry < 1) {
            return crossing(entry, firstX, firstY, second);
        }
        entry = first.move(firstX, firstY).entry(moveX - firstX, moveY - firstY, second);
        return crossing(Math.max(0, entry), moveX - firstX, moveY - firstY, second);
    }

    private double earlyShare(int collider, double ofAWalker) {
        return footings.has(colliders.entity(collider)) ? ofAWalker : 0.5;
    }

    /** A straight line from the start of a slide could cut a corner that the slide went round. */
    private boolean canCross(int trigger, int other) {
        return colliders.is(trigger, Colliders.Role.TRIGGER)
                && !(colliders.isSolid(other) && colliders.wentRoundWalls(trigger));
    }

    /** A slight overlap on the side where the first figure went in, if it did. */
    private long crossing(double entry, double moveX, double moveY, Figure crossed) {
        if (!(entry >= 0 && entry < 1)) {
            return Overlap.NONE;
        }
        float depth = Math.min(first.skin(), crossed.skin());
        Gaps side = first.move(entry * moveX, entry * moveY).gapsTo(crossed);
        return Overlap.of((float) (-side.normalX() * depth), (float) (-side.normalY() * depth));
    }

    private void testTiles(int collider, int wanted) {
        Boxes boxes = colliders.boxes;
        int mask = boxes.masks[collider] & ((boxes.excuses[collider] & Colliders.UNWANTED) == 0 ? -1 : wanted);
        IntList near = colliders.grounds.tree.find(
                boxes.lefts[collider], boxes.tops[collider], boxes.rights[collider], boxes.bottoms[collider], mask);
        for (int i = 0; i < near.size(); i++) {
            Ground ground = colliders.grounds.get(near.get(i));
            if (ground.entity().bits() != colliders.entities[collider]) {
                found.add(colliders.entities[collider], ground.entity().bits(), overlap(collider, ground));
            }
        }
    }

    private long overlap(int collider, Ground ground) {
        long overlap = tileOverlap.between(colliders.figure(collider, first), ground);
        double moveX = (double) colliders.moveX(collider) - ground.moveX();
        double moveY = (double) colliders.moveY(collider) - ground.moveY();
        if (overlap != Overlap.NONE
                || !colliders.isFar(collider, (float) moveX, (float) moveY)
                || !colliders.is(collider, Colliders.Role.TRIGGER)
                || colliders.wentRoundWalls(collider)
                || tileOverlap.between(first.move(-moveX, -moveY), ground) != Overlap.NONE) {
            return overlap;
        }
        return crossing(tileEntry.along(first, moveX, moveY, ground), moveX, moveY, tileEntry.wall);
    }

    /** The last list's arrays are taken back if the game allows it, and if no snapshot or record holds them. */
    @SuppressWarnings("ReferenceEquality") // It asks whether the resource is still the list that was made here.
    private void publish(boolean mayReuse) {
        List<Contact> before =
                world.findResource(Contacts.class).orElse(Contacts.NONE).all();
        found.merge(ContactList.rowsOf(before), spare);
        handles.learn(spare);
        ContactRows rows = spare;
        if (mayReuse
                && published != null
                && before == published
                && published.isUnshared()
                && port.copies() == copiesWhenPublished) {
            spare = published.giveUp();
        } else {
            rows = spare.copy();
        }
        published = new ContactList(rows, handles);
        copiesWhenPublished = port.copies();
        world.setResource(new Contacts(published));
    }
}
