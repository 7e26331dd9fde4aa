package dev.terrarium.benchmarks.ecs;

import com.artemis.PooledComponent;
import com.github.quillraven.fleks.ComponentType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The peers' components. Each class suits all four libraries, so that they share the code that works on it. */
public final class Parts {
    static final List<Supplier<Part<?>>> TAGS = List.of(
            Tag0::new, Tag1::new, Tag2::new, Tag3::new, Tag4::new, Tag5::new, Tag6::new, Tag7::new, Tag8::new,
            Tag9::new);

    private Parts() {}

    /** Pooled, which Artemis advises for entities that come and go. */
    public abstract static class Part<T> extends PooledComponent
            implements com.badlogic.ashley.core.Component, com.github.quillraven.fleks.Component<T> {
        @Override
        protected void reset() {}
    }

    public static final class Place extends Part<Place> {
        static final ComponentType<Place> TYPE = new ComponentType<>() {};
        float x;
        float y;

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

    public static final class Mind extends Part<Mind> {
        static final ComponentType<Mind> TYPE = new ComponentType<>() {};
        int age;
        int dice;

        @Override
        public ComponentType<Mind> type() {
            return TYPE;
        }
    }

    public static final class Life extends Part<Life> {
        static final ComponentType<Life> TYPE = new ComponentType<>() {};
        int health;
        int state;

        @Override
        public ComponentType<Life> type() {
            return TYPE;
        }
    }

    public static final class Arms extends Part<Arms> {
        static final ComponentType<Arms> TYPE = new ComponentType<>() {};
        int attack;
        int defence;

        @Override
        public ComponentType<Arms> type() {
            return TYPE;
        }
    }

    public static final class Look extends Part<Look> {
        static final ComponentType<Look> TYPE = new ComponentType<>() {};
        int glyph;

        @Override
        public ComponentType<Look> type() {
            return TYPE;
        }
    }

    public static final class Poison extends Part<Poison> {
        static final ComponentType<Poison> TYPE = new ComponentType<>() {};
        int strength;

        @Override
        public ComponentType<Poison> type() {
            return TYPE;
        }
    }

    public static final class Tag0 extends Part<Tag0> {
        static final ComponentType<Tag0> TYPE = new ComponentType<>() {};

        @Override
        public ComponentType<Tag0> type() {
            return TYPE;
        }
    }

    public static final class Tag1 extends Part<Tag1> {
        static final ComponentType<Tag1> TYPE = new ComponentType<>() {};

        @Override
        public ComponentType<Tag1> type() {
            return TYPE;
        }
    }

    public static final class Tag2 extends Part<Tag2> {
        static final ComponentType<Tag2> TYPE = new ComponentType<>() {};

        @Override
        public ComponentType<Tag2> type() {
            return TYPE;
        }
    }

    public static final class Tag3 extends Part<Tag3> {
        static final ComponentType<Tag3> TYPE = new ComponentType<>() {};

        @Override
        public ComponentType<Tag3> type() {
            return TYPE;
        }
    }

    public static final class Tag4 extends Part<Tag4> {
        static final ComponentType<Tag4> TYPE = new ComponentType<>() {};

        @Override
        public ComponentType<Tag4> type() {
            return TYPE;
        }
    }

    public static final class Tag5 extends Part<Tag5> {
        static final ComponentType<Tag5> TYPE = new ComponentType<>() {};

        @Override
        public ComponentType<Tag5> type() {
            return TYPE;
        }
    }

    public static final class Tag6 extends Part<Tag6> {
        static final ComponentType<Tag6> TYPE = new ComponentType<>() {};

        @Override
        public ComponentType<Tag6> type() {
            return TYPE;
        }
    }

    public static final class Tag7 extends Part<Tag7> {
        static final ComponentType<Tag7> TYPE = new ComponentType<>() {};

        @Override
        public ComponentType<Tag7> type() {
            return TYPE;
        }
    }

    public static final class Tag8 extends Part<Tag8> {
        static final ComponentType<Tag8> TYPE = new ComponentType<>() {};

        @Override
        public ComponentType<Tag8> type() {
            return TYPE;
        }
    }

    public static final class Tag9 extends Part<Tag9> {
        static final ComponentType<Tag9> TYPE = new ComponentType<>() {};

        @Override
        public ComponentType<Tag9> type() {
            return TYPE;
        }
    }

    /** The components of the nth entity, with a tag for each bit of {@code tags}. */
    static List<Part<?>> mover(int n, int tags) {
        List<Part<?>> parts = new ArrayList<>(List.of(place(new Place(), n), speed(new Speed(), n)));
        IntStream.range(0, TAGS.size())
                .filter(bit -> (tags >> bit & 1) != 0)
                .forEach(bit -> parts.add(TAGS.get(bit).get()));
        return parts;
    }

    static List<Part<?>> creature(int n) {
        List<Part<?>> parts = mover(n, 0);
        Mind mind = new Mind();
        mind.dice = Work.dice(n);
        parts.add(mind);
        if (Work.fights(n)) {
            Life life = new Life();
            life.health = Work.health(n);
            Arms arms = new Arms();
            arms.attack = Work.attack(n);
            arms.defence = Work.defence(n);
            parts.addAll(List.of(life, arms, new Look()));
        }
        return parts;
    }

    static Place place(Place place, int n) {
        place.x = Work.x(n);
        place.y = Work.y(n);
        return place;
    }

    static Speed speed(Speed speed, int n) {
        speed.dx = Work.dx(n);
        speed.dy = Work.dy(n);
        return speed;
    }

    static Poison poison(Poison poison) {
        poison.strength = Work.POISON;
        return poison;
    }

    static double digest(@Nullable Object part) {
        if (part instanceof Place place) {
            return Work.digest(place.x, place.y);
        } else if (part instanceof Life life) {
            return life.health;
        }
        return part instanceof Poison poison ? poison.strength : 0;
    }
}
