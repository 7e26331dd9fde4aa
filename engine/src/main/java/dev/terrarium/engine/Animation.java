package dev.terrarium.engine;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.MutLookup;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.SystemDef;
import java.util.Optional;
import java.util.stream.Stream;

/** The systems behind the animation components. */
final class Animation {
    /** The engine's systems come after a game's own in the same stage. */
    private static final int LATE = 1_000_000;

    private Animation() {}

    /** The systems that the simulation and the local side both begin with. */
    static SystemDef[] ofEveryWorld() {
        return Stream.of(
                        AnimationSystems.SLIDE,
                        AnimationSystems.GROW,
                        AnimationSystems.FADE,
                        AnimationSystems.FLIP,
                        AnimationSystems.CYCLE,
                        TransformsSystems.PROPAGATE)
                .map(system -> system.named("terrarium." + system.name())
                        .in(Stage.POST_UPDATE)
                        .priority(LATE))
                .toArray(SystemDef[]::new);
    }

    @PerEntity
    static void slide(
            Entity self,
            SlideCursor slide,
            MutLookup<LocalTransform> locals,
            MutLookup<Position> positions,
            Optional<Jumps> jumps,
            Commands commands) {
        boolean begins = slide.tween().elapsed() == 0;
        slide.setTween(advance(self, slide.tween(), Slide.class, commands));
        boolean restarts = slide.tween().elapsed() == 0 && slide.tween().ending() == Tween.Ending.LOOP;
        if (jumps.isPresent() && (restarts || (begins && !isAt(self, slide.from(), locals, positions)))) {
            jumps.get().mark(self);
        }
        float progress = slide.tween().progress();
        float x = Maths.lerp(slide.from().x(), slide.to().x(), progress);
        float y = Maths.lerp(slide.from().y(), slide.to().y(), progress);
        if (locals.has(self)) {
            locals.set(self, locals.get(self).withOffset(x, y));
        } else {
            put(self, new Position(x, y), positions, commands);
        }
    }

    private static boolean isAt(
            Entity self, Position place, Lookup<LocalTransform> locals, Lookup<Position> positions) {
        return locals.has(self)
                ? locals.get(self).x() == place.x() && locals.get(self).y() == place.y()
                : positions.has(self) && positions.get(self).equals(place);
    }

    @PerEntity
    static void grow(
            Entity self,
            GrowCursor grow,
            MutLookup<LocalTransform> locals,
            MutLookup<Scale> scales,
            Commands commands) {
        grow.setTween(advance(self, grow.tween(), Grow.class, commands));
        float factor = Maths.lerp(grow.from(), grow.to(), grow.tween().progress());
        if (locals.has(self)) {
            locals.set(self, locals.get(self).withScale(factor));
        } else {
            put(self, new Scale(factor), scales, commands);
        }
    }

    @PerEntity
    static void fade(Entity self, FadeCursor fade, MutLookup<Opacity> opacities, Commands commands) {
        fade.setTween(advance(self, fade.tween(), Fade.class, commands));
        put(self, new Opacity(Maths.lerp(fade.from(), fade.to(), fade.tween().progress())), opacities, commands);
    }

    @PerEntity
    static void flip(Entity self, FlipbookCursor book, PictureCursor picture, Commands commands) {
        picture.setFrame(book.firstFrame() + book.tween().step(book.frames()));
        book.setTween(advanceSteps(self, book.tween(), book.frames(), Flipbook.class, commands));
    }

    @PerEntity
    static void cycle(Entity self, GlyphCycleCursor cycle, SpriteCursor sprite, Commands commands) {
        sprite.setGlyph(cycle.glyphs().get(cycle.tween().step(cycle.glyphs().size())));
        cycle.setTween(advanceSteps(self, cycle.tween(), cycle.glyphs().size(), GlyphCycle.class, commands));
    }

    /** For an animation whose step is shown before its tween moves on. Each step gets its share of the ticks, under every ending. */
    private static Tween advanceSteps(Entity self, Tween tween, int steps, Class<?> animation, Commands commands) {
        if (tween.ending() == Tween.Ending.DESPAWN && !tween.isDone()) {
            // The last step has yet to be seen in this tick's frame.
            return tween.next();
        }
        Tween next = advance(self, tween, animation, commands);
        // On the way back, the two steps at which it turns have had their time already.
        while (next.isComingBack() && (next.step(steps) == 0 || next.step(steps) == steps - 1)) {
            next = next.next();
        }
        return next;
    }

    private static Tween advance(Entity self, Tween tween, Class<?> animation, Commands commands) {
        Tween next = tween.next();
        if (next.isDone() && next.ending() == Tween.Ending.DESPAWN) {
            commands.despawn(self);
        } else if (next.isDone()) {
            commands.remove(self, animation);
        }
        return next;
    }

    private static <T> void put(Entity self, T value, MutLookup<T> lookup, Commands commands) {
        if (lookup.has(self)) {
            lookup.set(self, value);
        } else {
            commands.set(self, value);
        }
    }
}
