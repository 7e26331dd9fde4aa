package dev.terrarium.engine;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.draw.Pen;
import dev.terrarium.engine.render.ColorCode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Moves and draws the particles of the local side's emitters. */
final class Particles {
    private static final int X = 0;
    private static final int Y = 1;
    private static final int DX = 2;
    private static final int DY = 3;
    private static final int ANGLE = 4;
    private static final int SPIN = 5;

    /** From 0 to 1. */
    private static final int AGE = 6;

    private static final int AGEING = 7;
    private static final int FIELDS = 8;

    /** The particles of one emitter, oldest first. */
    private static final class Cloud {
        float[] all = new float[0];
        int end;
    }

    private final World world;
    private final Query emitters;
    private final Map<Emitter, Cloud> clouds = new LinkedHashMap<>();

    /** The length of the last step, or 0 while they stand still. */
    private float seconds;

    Particles(World world) {
        this.world = world;
        this.emitters = world.query(Position.class, Emitter.class);
    }

    void step(float newSeconds) {
        seconds = newSeconds;
        if (seconds == 0) {
            return;
        }
        for (Entity entity : emitters.entities()) {
            Emitter emitter = world.get(entity, Emitter.class);
            emit(
                    emitter,
                    world.get(entity, Position.class),
                    world.find(entity, Rotation.class).map(Rotation::radians).orElse(0f));
            if (emitter.bursts) {
                world.despawn(entity);
            }
        }
        clouds.forEach(this::move);
        clouds.values().removeIf(cloud -> cloud.end == 0);
    }

    private void emit(Emitter emitter, Position at, float heading) {
        Rng random = world.random();
        Cloud cloud = clouds.computeIfAbsent(emitter, absent -> new Cloud());
        // Rounding at random keeps the average of a slow stream, with nothing to remember.
        int wanted = (int) (emitter.bursts ? emitter.amount : emitter.amount * seconds + random.nextFloat());
        int end = Math.min(Emitter.MOST_PARTICLES * FIELDS, cloud.end + wanted * FIELDS);
        if (cloud.all.length < end) {
            cloud.all = Arrays.copyOf(cloud.all, Math.max(end, 2 * cloud.all.length));
        }
        float[] all = cloud.all;
        for (int one = cloud.end; one < end; one += FIELDS) {
            float angle = heading + (random.nextFloat() - 0.5f) * emitter.spread;
            float speed = between(emitter.speed, random.nextFloat());
            float side = random.nextFloat() * 2 * (float) Math.PI;
            float distance = emitter.scatter * Maths.sqrt(random.nextFloat());
            all[one + X] = at.x() + distance * Maths.cos(side);
            all[one + Y] = at.y() + distance * Maths.sin(side);
            all[one + DX] = speed * Maths.cos(angle);
            all[one + DY] = speed * Maths.sin(angle);
            all[one + ANGLE] = angle;
            all[one + SPIN] = (2 * random.nextFloat() - 1) * emitter.spin;
            all[one + AGE] = 0;
            all[one + AGEING] = 1 / between(emitter.life, random.nextFloat());
        }
        cloud.end = end;
    }

    private static float between(Vec2 range, float share) {
        return range.x() + (range.y() - range.x()) * share;
    }

    private void move(Emitter emitter, Cloud cloud) {
        float kept = Maths.exp(-emitter.drag * seconds);
        float[] all = cloud.all;
        int end = 0;
        for (int one = 0; one < cloud.end; one += FIELDS) {
            float age = all[one + AGE] + all[one + AGEING] * seconds;
            if (age < 1) {
                all[end + DX] = all[one + DX] * kept + emitter.gravity.x() * seconds;
                all[end + DY] = all[one + DY] * kept + emitter.gravity.y() * seconds;
                all[end + X] = all[one + X] + all[end + DX] * seconds;
                all[end + Y] = all[one + Y] + all[end + DY] * seconds;
                all[end + ANGLE] = all[one + ANGLE] + all[one + SPIN] * seconds;
                all[end + SPIN] = all[one + SPIN];
                all[end + AGE] = age;
                all[end + AGEING] = all[one + AGEING];
                end += FIELDS;
            }
        }
        cloud.end = end;
    }

    void paint(Pen pen, float blend) {
        clouds.forEach((emitter, cloud) -> paint(pen, emitter, cloud, (1 - blend) * seconds));
        pen.resetStyle();
    }

    private static void paint(Pen pen, Emitter emitter, Cloud cloud, float back) {
        pen.resetStyle();
        pen.list.useBlending(emitter.blend.bits());
        pen.enter(emitter.layer);
        Picture picture = emitter.picture.orElse(null);
        int region = picture == null
                ? 0
                : Drawables.framesOf(pen.sheets, picture.sheet()).regionOf(picture.frame());
        float[] all = cloud.all;
        for (int one = 0; one < cloud.end; one += FIELDS) {
            float age = Math.max(0, all[one + AGE] - all[one + AGEING] * back);
            float size = between(emitter.size, age);
            int color = ColorCode.RGB | ColorCode.mix(emitter.firstRgb, emitter.lastRgb, (int) (age * 255));
            pen.x = all[one + X] - all[one + DX] * back;
            pen.y = all[one + Y] - all[one + DY] * back;
            pen.opacity = between(emitter.opacity, age);
            if (picture == null) {
                pen.circle(size / 2, color, 0);
            } else {
                pen.angle = all[one + ANGLE] - all[one + SPIN] * back;
                pen.picture(region, size, size * picture.height() / picture.width(), pen.tint(color));
            }
        }
    }
}
