package dev.terrarium.examples.orrery;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EntityRng;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Rng;
import dev.terrarium.engine.Circle;
import dev.terrarium.engine.Easing;
import dev.terrarium.engine.Fade;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Pointer;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Slide;
import dev.terrarium.engine.Tone;
import dev.terrarium.engine.Tween;
import dev.terrarium.engine.Vec2;

/** Destroys the planet that is clicked, or whose number is pressed. Its moons go with it, since they are its children. */
final class Demolition {
    /** How far outside a planet a click still counts: a terminal's cell is this coarse. */
    private static final float REACH = 12;

    private static final int SHARDS = 24;
    private static final int BURST_TICKS = 50;

    private Demolition() {}

    @PerEntity
    static void destroy(
            Entity self,
            Planet planet,
            Position at,
            Circle disc,
            Input input,
            Pointer pointer,
            EntityRng random,
            EventWriter<Tone> tones,
            Commands commands) {
        Vec2 toPointer = at.vectorTo(pointer.inWorld());
        float reach = disc.radius() + REACH;
        boolean clicked = input.isPressed(Key.MOUSE_LEFT) && toPointer.lengthSquared() <= reach * reach;
        if (clicked || input.isPressed(new Key('0' + planet.number()))) {
            commands.despawn(self);
            tones.send(Tone.of(2400 / disc.radius(), 0.5f));
            burst(at, disc, random, commands);
        }
    }

    private static void burst(Position at, Circle disc, Rng random, Commands commands) {
        for (int i = 0; i < SHARDS; i++) {
            float angle = random.nextFloat(0, 2 * (float) Math.PI);
            float distance = disc.radius() * random.nextFloat(1, 5);
            Position end = at.plus(Vec2.fromAngle(angle).times(distance));
            commands.spawn(
                    at,
                    Circle.filled(random.nextFloat(1, 3), disc.color()),
                    new Slide(at, end, Tween.over(BURST_TICKS, Easing.OUT)),
                    Fade.away(BURST_TICKS));
        }
    }
}
