package dev.terrarium.examples.swarm;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import dev.terrarium.engine.physics.*;

/** What weapons do to enemies, and enemies to ships. */
final class Blows {
    private static final int TICKS_OF_GRACE = 24;

    /** A ship that has just been bitten, or has just reached a level. */
    @Component
    record Shielded() {}

    @Event
    record Struck(Position at, Horde.Kind kind, int damage, boolean dies) {}

    @Event
    record Bitten(Seat seat, Position at) {}

    @PerWorld
    static void strike(World world, Contacts contacts) {
        for (Entity weapon : world.query(Weapons.Harm.class).entities()) {
            Weapons.Harm harm = world.get(weapon, Weapons.Harm.class);
            int victims = harm.victims();
            for (Contact contact : contacts.of(weapon)) {
                if (victims == 0 || contact.phase() != Contact.Phase.BEGIN || !world.isAlive(contact.other())) continue;
                victims--;
                wound(world, contact.other(), harm.damage());
            }
            if (victims == 0) world.despawn(weapon);
            else world.set(weapon, new Weapons.Harm(harm.damage(), victims));
        }
    }

    private static void wound(World world, Entity entity, int damage) {
        Horde.Enemy enemy = world.get(entity, Horde.Enemy.class);
        Position at = world.get(entity, Position.class);
        boolean dies = damage >= enemy.health();
        world.send(new Struck(at, enemy.kind(), damage, dies));
        if (dies) {
            Swarm.Run run = world.resource(Swarm.Run.class);
            world.setResource(run.withKills(run.kills() + 1));
            world.despawn(entity);
            Upgrades.dropGem(world, at, enemy.kind());
            if (enemy.kind() == Horde.Kind.QUEEN) world.setResource(Swarm.Phase.WON);
        } else {
            world.set(entity, new Horde.Enemy(enemy.kind(), enemy.health() - damage));
        }
    }

    @PerEntity
    @Without(Shielded.class)
    static Ships.Ship bite(
            Entity self,
            Ships.Ship ship,
            Seat seat,
            Position at,
            Contacts contacts,
            Lookup<Horde.Enemy> enemies,
            Commands commands,
            EventWriter<Bitten> bitten) {
        int bite = contacts.of(self).stream()
                .filter(contact -> contact.phase() != Contact.Phase.END && enemies.has(contact.other()))
                .mapToInt(contact -> enemies.get(contact.other()).kind().bite)
                .max()
                .orElse(0);
        if (bite == 0 || ship.health() == 0) return ship;
        commands.setFor(self, new Shielded(), TICKS_OF_GRACE);
        bitten.send(new Bitten(seat, at));
        return ship.withHealth(Math.max(0, ship.health() - bite));
    }
}
