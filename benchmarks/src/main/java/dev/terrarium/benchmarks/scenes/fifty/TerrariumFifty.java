package dev.terrarium.benchmarks.scenes.fifty;

import dev.terrarium.benchmarks.ecs.Job;
import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import java.util.List;
import java.util.stream.IntStream;

/** The fifty systems as a game. */
final class TerrariumFifty {
    @Component
    record Place(float x, float y) {}

    @Component
    record Speed(float dx, float dy) {}

    @Component
    record Heading(float angle) {}

    @Component
    record Heat(float degrees) {}

    @Component
    record Fuel(float litres) {}

    @Component
    record Size(float radius) {}

    @Component
    record Health(int points) {}

    @Component
    record Shield(int points) {}

    @Component
    record Mana(int points) {}

    @Component
    record Cooldown(int ticks) {}

    @Component
    record Score(int points) {}

    @Component
    record Morale(int level) {}

    private static final List<SystemDef> SYSTEMS = List.of(
            FiftyRulesSystems.MOVE,
            FiftyRulesSystems.FALL,
            FiftyRulesSystems.DRAG,
            FiftyRulesSystems.TURN,
            FiftyRulesSystems.COOL,
            FiftyRulesSystems.REFUEL,
            FiftyRulesSystems.SHRINK,
            FiftyRulesSystems.HEAL,
            FiftyRulesSystems.RECHARGE,
            FiftyRulesSystems.MEDITATE,
            FiftyRulesSystems.COUNT_DOWN,
            FiftyRulesSystems.SURVIVE,
            FiftyRulesSystems.CALM,
            FiftyRulesSystems.RECENTRE,
            FiftyRulesSystems.THRUST,
            FiftyRulesSystems.BURN_FUEL,
            FiftyRulesSystems.RUB,
            FiftyRulesSystems.EXPAND,
            FiftyRulesSystems.VEER,
            FiftyRulesSystems.SCORCH,
            FiftyRulesSystems.ABSORB,
            FiftyRulesSystems.CAST,
            FiftyRulesSystems.CHEER,
            FiftyRulesSystems.REWARD,
            FiftyRulesSystems.DRIFT,
            FiftyRulesSystems.RISE,
            FiftyRulesSystems.EVAPORATE,
            FiftyRulesSystems.SHELTER,
            FiftyRulesSystems.HASTEN,
            FiftyRulesSystems.EXPLORE,
            FiftyRulesSystems.BASK,
            FiftyRulesSystems.SWELL,
            FiftyRulesSystems.PANIC,
            FiftyRulesSystems.OVERLOAD,
            FiftyRulesSystems.DISTIL,
            FiftyRulesSystems.RESIST,
            FiftyRulesSystems.BOAST,
            FiftyRulesSystems.MEND,
            FiftyRulesSystems.JAM,
            FiftyRulesSystems.SCAVENGE,
            FiftyRulesSystems.RECOIL,
            FiftyRulesSystems.RADIATE,
            FiftyRulesSystems.ALIGN,
            FiftyRulesSystems.CRASH,
            FiftyRulesSystems.COMBO,
            FiftyRulesSystems.BRACE,
            FiftyRulesSystems.INSPIRE,
            FiftyRulesSystems.LOAD,
            FiftyRulesSystems.FRET,
            FiftyRulesSystems.DASH);

    private TerrariumFifty() {}

    static Job job(int count) {
        Game game = new Game(0);
        SYSTEMS.forEach(game::add);
        World world = game.world();
        List<Entity> entities = IntStream.range(0, count)
                .mapToObj(n ->
                        world.spawn(Fifty.pick(n, components(Fifty.start(n))).toArray()))
                .toList();
        return new Job(
                game::tick,
                () -> entities.stream()
                        .mapToDouble(entity -> digest(world, entity))
                        .sum());
    }

    private static List<Record> components(int start) {
        return List.of(
                new Place(start, start),
                new Speed(start, start),
                new Heading(start),
                new Heat(start),
                new Fuel(start),
                new Size(start),
                new Health(start),
                new Shield(start),
                new Mana(start),
                new Cooldown(start),
                new Score(start),
                new Morale(start));
    }

    private static double digest(World world, Entity entity) {
        return components(0).stream()
                .flatMap(kind -> world.find(entity, kind.getClass()).stream())
                .mapToDouble(TerrariumFifty::digest)
                .sum();
    }

    private static double digest(Record component) {
        if (component instanceof Place place) {
            return (double) Float.floatToIntBits(place.x()) + Float.floatToIntBits(place.y());
        } else if (component instanceof Speed speed) {
            return (double) Float.floatToIntBits(speed.dx()) + Float.floatToIntBits(speed.dy());
        } else if (component instanceof Heading heading) {
            return Float.floatToIntBits(heading.angle());
        } else if (component instanceof Heat heat) {
            return Float.floatToIntBits(heat.degrees());
        } else if (component instanceof Fuel fuel) {
            return Float.floatToIntBits(fuel.litres());
        } else if (component instanceof Size size) {
            return Float.floatToIntBits(size.radius());
        } else if (component instanceof Health health) {
            return health.points();
        } else if (component instanceof Shield shield) {
            return shield.points();
        } else if (component instanceof Mana mana) {
            return mana.points();
        } else if (component instanceof Cooldown cooldown) {
            return cooldown.ticks();
        } else if (component instanceof Score score) {
            return score.points();
        } else if (component instanceof Morale morale) {
            return morale.level();
        }
        throw new IllegalArgumentException(component + " is not one of the twelve.");
    }
}
