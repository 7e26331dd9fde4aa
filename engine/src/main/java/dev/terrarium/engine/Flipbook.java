package dev.terrarium.engine;

import dev.terrarium.ecs.Component;

/** Steps the entity's {@link Picture} through consecutive frames, in equal shares of the tween. */
@Component(name = "terrarium.Flipbook")
public record Flipbook(int firstFrame, int frames, Tween tween) {
    /** Shows the frames over and over. */
    public static Flipbook looping(int firstFrame, int frames, int ticksPerFrame) {
        return new Flipbook(
                firstFrame,
                frames,
                Tween.over(frames * ticksPerFrame, Easing.LINEAR).then(Tween.Ending.LOOP));
    }
}
