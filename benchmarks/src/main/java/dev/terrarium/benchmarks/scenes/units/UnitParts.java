package dev.terrarium.benchmarks.scenes.units;

import com.github.quillraven.fleks.ComponentType;
import dev.terrarium.benchmarks.ecs.Parts.Part;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The peers' components for the units, and the rules on them. An effect counts its own ticks, in the loop that applies it. */
public final class UnitParts {
    private UnitParts() {}

    public static final class Place extends Part<Place> {
        static final ComponentType<Place> TYPE = new ComponentType<>() {};
        float x;
        float y;

        Place start(int n) {
            x = UnitPlan.x(n);
            y = UnitPlan.y(n);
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

        @Override
        public ComponentType<Speed> type() {
            return TYPE;
        }
    }

    /** Artemis names an entity by a number, and each of the others by an object of its own class. */
    public static final class Target extends Part<Target> {
        static final ComponentType<Target> TYPE = new ComponentType<>() {};
        int id;
        Object entity = this;

        @Override
        public ComponentType<Target> type() {
            return TYPE;
        }
    }

    public static final class Health extends Part<Health> {
        static final ComponentType<Health> TYPE = new ComponentType<>() {};
        int points = UnitPlan.FULL_HEALTH;

        @Override
        public ComponentType<Health> type() {
            return TYPE;
        }
    }

    public static final class Weapon extends Part<Weapon> {
        static final ComponentType<Weapon> TYPE = new ComponentType<>() {};
        int damage;
        int reload;

        Weapon start(int n) {
            damage = UnitPlan.damage(n);
            reload = UnitPlan.reload(n);
            return this;
        }

        @Override
        public ComponentType<Weapon> type() {
            return TYPE;
        }
    }

    public static final class Slowed extends Part<Slowed> {
        static final ComponentType<Slowed> TYPE = new ComponentType<>() {};
        float factor;
        int ticksLeft;

        Slowed start() {
            factor = UnitPlan.SLOW_FACTOR;
            ticksLeft = UnitPlan.SLOW_TICKS;
            return this;
        }

        @Override
        public ComponentType<Slowed> type() {
            return TYPE;
        }
    }

    public static final class Poisoned extends Part<Poisoned> {
        static final ComponentType<Poisoned> TYPE = new ComponentType<>() {};
        int damage;
        int ticksLeft;

        Poisoned start() {
            damage = UnitPlan.POISON_DAMAGE;
            ticksLeft = UnitPlan.POISON_TICKS;
            return this;
        }

        @Override
        public ComponentType<Poisoned> type() {
            return TYPE;
        }
    }

    static List<Part<?>> unit(int n) {
        return List.of(new Place().start(n), new Speed(), new Target(), new Health(), new Weapon().start(n));
    }

    static void steer(Place place, Speed speed, Place goal) {
        float dx = goal.x - place.x;
        float dy = goal.y - place.y;
        float pace = UnitPlan.pace(dx, dy);
        speed.dx = dx * pace;
        speed.dy = dy * pace;
    }

    /** Returns whether the effect has run out. */
    static boolean slow(Speed speed, Slowed slowed) {
        speed.dx *= slowed.factor;
        speed.dy *= slowed.factor;
        return --slowed.ticksLeft == 0;
    }

    static void move(Place place, Speed speed) {
        place.x += speed.dx * UnitPlan.DT;
        place.y += speed.dy * UnitPlan.DT;
    }

    /** Returns whether the effect has run out. */
    static boolean poison(Health health, Poisoned poisoned) {
        health.points -= poisoned.damage;
        return --poisoned.ticksLeft == 0;
    }

    /** Returns whether the weapon fires. */
    static boolean strike(Weapon weapon) {
        if (--weapon.reload != 0) {
            return false;
        }
        weapon.reload = UnitPlan.RELOAD_TICKS;
        return true;
    }

    static double digest(
            Place place, Health health, Weapon weapon, @Nullable Slowed slowed, @Nullable Poisoned poisoned) {
        return UnitPlan.digest(
                place.x,
                place.y,
                health.points,
                weapon.reload,
                slowed == null ? 0 : slowed.ticksLeft,
                poisoned == null ? 0 : poisoned.ticksLeft);
    }
}
