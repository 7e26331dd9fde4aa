package dev.terrarium.benchmarks;

import java.util.Iterator;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.world.AbstractCollisionWorld;
import org.dyn4j.world.WorldCollisionData;

/** dyn4j's detection alone, with no solver. Lengths are scaled to make a box one metre, which its tolerances are made for. */
final class Dyn4jCrowd extends Crowd {
    private static final class Detector extends AbstractCollisionWorld<Body, BodyFixture, WorldCollisionData<Body>> {
        int found;

        int count() {
            found = 0;
            detect();
            return found;
        }

        @Override
        protected WorldCollisionData<Body> createCollisionData(CollisionPair<CollisionItem<Body, BodyFixture>> pair) {
            return new WorldCollisionData<>(pair);
        }

        @Override
        protected void processCollisions(Iterator<WorldCollisionData<Body>> collisions) {
            collisions.forEachRemaining(collision -> found += collision.isNarrowphaseCollision() ? 1 : 0);
        }
    }

    private final Detector world = new Detector();

    Dyn4jCrowd(int count) {
        super(count);
        for (int i = 0; i < count; i++) {
            Body body = new Body();
            body.addFixture(Geometry.createSquare(1));
            body.setMass(MassType.FIXED_ANGULAR_VELOCITY);
            body.translate(xs[i] / (double) SIDE, ys[i] / (double) SIDE);
            world.addBody(body);
        }
    }

    @Override
    int overlaps() {
        for (int i = 0; i < xs.length; i++) {
            world.getBody(i).getTransform().setTranslation(xs[i] / (double) SIDE, ys[i] / (double) SIDE);
        }
        return world.count();
    }
}
