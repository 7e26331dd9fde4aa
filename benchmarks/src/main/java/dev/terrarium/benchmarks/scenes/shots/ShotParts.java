package dev.terrarium.benchmarks.scenes.shots;

import com.github.quillraven.fleks.ComponentType;
import dev.terrarium.benchmarks.ecs.Parts.Part;
import dev.terrarium.engine.Sprite;
import org.jspecify.annotations.Nullable;

/** The peers' components for the shots, and the rules on them. */
public final class ShotParts {
    // A peer that takes a component by reference can share one that never changes.
    static final Look BULLET = new Look().set(ShotPlan.BULLET);
    static final Look ROCKET = new Look().set(ShotPlan.ROCKET);
    static final Drag DRAG = new Drag().set(ShotPlan.DRAG);

    private ShotParts() {}

    public static final class Place extends Part<Place> {
        static final ComponentType<Place> TYPE = new ComponentType<>() {};
        float x;
        float y;

        Place start(int n, long tick) {
            x = ShotPlan.x(n);
            y = ShotPlan.y(tick);
            return this;
        }

        @Override
        public ComponentType<Place> type() {
            return TYPE;
        }
    }

    public static final class Speed extends Part<Speed> {
        static final ComponentType<Speed> TYPE = new ComponentType<>() {};
        float dx;
        float dy;

        Speed start(int n) {
            dx = ShotPlan.dx(n);
            dy = ShotPlan.dy(n);
            return this;
        }

        @Override
        public ComponentType<Speed> type() {
            return TYPE;
        }
    }

    public static final class Look extends Part<Look> {
        static final ComponentType<Look> TYPE = new ComponentType<>() {};
        Sprite sprite = ShotPlan.BULLET;

        Look set(Sprite shown) {
            sprite = shown;
            return this;
        }

        @Override
        public ComponentType<Look> type() {
            return TYPE;
        }
    }

    public static final class Age extends Part<Age> {
        static final ComponentType<Age> TYPE = new ComponentType<>() {};
        int ticks;

        @Override
        public ComponentType<Age> type() {
            return TYPE;
        }
    }

    public static final class Payload extends Part<Payload> {
        static final ComponentType<Payload> TYPE = new ComponentType<>() {};
        int damage;

        Payload start(int n) {
            damage = ShotPlan.damage(n);
            return this;
        }

        @Override
        public ComponentType<Payload> type() {
            return TYPE;
        }
    }

    public static final class Drag extends Part<Drag> {
        static final ComponentType<Drag> TYPE = new ComponentType<>() {};
        float factor;

        Drag set(float kept) {
            factor = kept;
            return this;
        }

        @Override
        public ComponentType<Drag> type() {
            return TYPE;
        }
    }

    static void move(Place place, Speed speed) {
        place.x += speed.dx * ShotPlan.DT;
        place.y += speed.dy * ShotPlan.DT;
    }

    static void slow(Speed speed, Drag drag) {
        speed.dx *= drag.factor;
        speed.dy *= drag.factor;
    }

    static double digest(Place place, Speed speed, Look look, Age age, @Nullable Payload payload, @Nullable Drag drag) {
        return ShotPlan.digest(
                place.x,
                place.y,
                speed.dx,
                speed.dy,
                look.sprite,
                age.ticks,
                payload == null ? 0 : payload.damage,
                drag == null ? 0 : drag.factor);
    }
}
