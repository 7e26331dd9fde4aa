package dev.terrarium.benchmarks.scenes.fifty;

import com.github.quillraven.fleks.ComponentType;
import dev.terrarium.benchmarks.ecs.Parts.Part;
import java.util.List;

/** The peers' components for the fifty systems. */
public final class FiftyParts {
    private FiftyParts() {}

    /** What lets a scene be set up and compared without naming each class. */
    public abstract static class Small<T> extends Part<T> {
        abstract void start(int value);

        abstract double digest();
    }

    public static final class Place extends Small<Place> {
        static final ComponentType<Place> TYPE = new ComponentType<>() {};
        float x;
        float y;

        @Override
        void start(int value) {
            x = value;
            y = value;
        }

        @Override
        double digest() {
            return (double) Float.floatToIntBits(x) + Float.floatToIntBits(y);
        }

        @Override
        public ComponentType<Place> type() {
            return TYPE;
        }
    }

    public static final class Speed extends Small<Speed> {
        static final ComponentType<Speed> TYPE = new ComponentType<>() {};
        float dx;
        float dy;

        @Override
        void start(int value) {
            dx = value;
            dy = value;
        }

        @Override
        double digest() {
            return (double) Float.floatToIntBits(dx) + Float.floatToIntBits(dy);
        }

        @Override
        public ComponentType<Speed> type() {
            return TYPE;
        }
    }

    public static final class Heading extends Small<Heading> {
        static final ComponentType<Heading> TYPE = new ComponentType<>() {};
        float angle;

        @Override
        void start(int value) {
            angle = value;
        }

        @Override
        double digest() {
            return Float.floatToIntBits(angle);
        }

        @Override
        public ComponentType<Heading> type() {
            return TYPE;
        }
    }

    public static final class Heat extends Small<Heat> {
        static final ComponentType<Heat> TYPE = new ComponentType<>() {};
        float degrees;

        @Override
        void start(int value) {
            degrees = value;
        }

        @Override
        double digest() {
            return Float.floatToIntBits(degrees);
        }

        @Override
        public ComponentType<Heat> type() {
            return TYPE;
        }
    }

    public static final class Fuel extends Small<Fuel> {
        static final ComponentType<Fuel> TYPE = new ComponentType<>() {};
        float litres;

        @Override
        void start(int value) {
            litres = value;
        }

        @Override
        double digest() {
            return Float.floatToIntBits(litres);
        }

        @Override
        public ComponentType<Fuel> type() {
            return TYPE;
        }
    }

    public static final class Size extends Small<Size> {
        static final ComponentType<Size> TYPE = new ComponentType<>() {};
        float radius;

        @Override
        void start(int value) {
            radius = value;
        }

        @Override
        double digest() {
            return Float.floatToIntBits(radius);
        }

        @Override
        public ComponentType<Size> type() {
            return TYPE;
        }
    }

    public static final class Health extends Small<Health> {
        static final ComponentType<Health> TYPE = new ComponentType<>() {};
        int points;

        @Override
        void start(int value) {
            points = value;
        }

        @Override
        double digest() {
            return points;
        }

        @Override
        public ComponentType<Health> type() {
            return TYPE;
        }
    }

    public static final class Shield extends Small<Shield> {
        static final ComponentType<Shield> TYPE = new ComponentType<>() {};
        int points;

        @Override
        void start(int value) {
            points = value;
        }

        @Override
        double digest() {
            return points;
        }

        @Override
        public ComponentType<Shield> type() {
            return TYPE;
        }
    }

    public static final class Mana extends Small<Mana> {
        static final ComponentType<Mana> TYPE = new ComponentType<>() {};
        int points;

        @Override
        void start(int value) {
            points = value;
        }

        @Override
        double digest() {
            return points;
        }

        @Override
        public ComponentType<Mana> type() {
            return TYPE;
        }
    }

    public static final class Cooldown extends Small<Cooldown> {
        static final ComponentType<Cooldown> TYPE = new ComponentType<>() {};
        int ticks;

        @Override
        void start(int value) {
            ticks = value;
        }

        @Override
        double digest() {
            return ticks;
        }

        @Override
        public ComponentType<Cooldown> type() {
            return TYPE;
        }
    }

    public static final class Score extends Small<Score> {
        static final ComponentType<Score> TYPE = new ComponentType<>() {};
        int points;

        @Override
        void start(int value) {
            points = value;
        }

        @Override
        double digest() {
            return points;
        }

        @Override
        public ComponentType<Score> type() {
            return TYPE;
        }
    }

    public static final class Morale extends Small<Morale> {
        static final ComponentType<Morale> TYPE = new ComponentType<>() {};
        int level;

        @Override
        void start(int value) {
            level = value;
        }

        @Override
        double digest() {
            return level;
        }

        @Override
        public ComponentType<Morale> type() {
            return TYPE;
        }
    }

    /** The components of the nth entity. */
    static List<Small<?>> of(int n) {
        List<Small<?>> parts = Fifty.pick(
                n,
                List.of(
                        new Place(),
                        new Speed(),
                        new Heading(),
                        new Heat(),
                        new Fuel(),
                        new Size(),
                        new Health(),
                        new Shield(),
                        new Mana(),
                        new Cooldown(),
                        new Score(),
                        new Morale()));
        parts.forEach(part -> part.start(Fifty.start(n)));
        return parts;
    }

    static double digest(List<Small<?>> parts) {
        return parts.stream().mapToDouble(Small::digest).sum();
    }
}
