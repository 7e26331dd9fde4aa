package dev.terrarium.examples.zombies;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.EntityRng;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.Lookup;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.With;
import dev.terrarium.engine.AxisAction;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Tone;
import dev.terrarium.engine.Velocity;
import dev.terrarium.engine.VelocityCursor;
import dev.terrarium.engine.physics.Contacts;

/** What happens besides physics. */
final class Rules {
    // Two axes and not a direction, since a diagonal pushes with full force along both.
    static final AxisAction ACROSS = AxisAction.horizontal("across");
    static final AxisAction DOWN = AxisAction.vertical("down");

    private Rules() {}

    @PerEntity
    @With(Cast.Player.class)
    static Velocity steer(Velocity v, Players players) {
        return new Velocity(
                v.dx() + 3 * Cast.PACE * players.first().axis(ACROSS),
                v.dy() + 3 * Cast.PACE * players.first().axis(DOWN));
    }

    @PerEntity
    @With(Cast.Zombie.class)
    static void lurch(VelocityCursor v, EntityRng random) {
        if (v.dx() == 0 && v.dy() == 0) {
            v.set(new Velocity(random.nextFloat(-5, 5) * Cast.PACE, random.nextFloat(-5, 5) * Cast.PACE));
        }
    }

    @PerEntity
    @With(Cast.Survivor.class)
    static void infect(
            Entity self, Contacts contacts, Lookup<Cast.Zombie> zombies, EventWriter<Tone> tones, Commands commands) {
        if (touches(self, zombies, contacts)) {
            commands.remove(self, Cast.Survivor.class);
            commands.set(self, new Cast.Zombie());
            commands.set(self, Cast.ZOMBIE_LOOK);
            tones.send(Tone.of(110, 0.4f));
        }
    }

    @PerWorld
    static Outcome judge(@With(Cast.Survivor.class) Query survivors, Contacts contacts, Lookup<Cast.SafeZone> zones) {
        if (survivors.isEmpty()) {
            return Outcome.LOST;
        }
        return survivors.entities().stream().anyMatch(survivor -> touches(survivor, zones, contacts))
                ? Outcome.WON
                : Outcome.PLAYING;
    }

    @PerWorld
    static void cheer(EventWriter<Tone> tones) {
        tones.send(Tone.of(660, 0.8f));
    }

    private static boolean touches(Entity self, Lookup<?> sort, Contacts contacts) {
        return contacts.of(self).stream().anyMatch(contact -> contact.isTouching() && sort.has(contact.other()));
    }
}
