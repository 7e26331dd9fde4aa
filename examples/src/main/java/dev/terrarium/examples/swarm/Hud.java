package dev.terrarium.examples.swarm;

import dev.terrarium.ecs.*;
import dev.terrarium.engine.*;
import java.util.*;

/** On the local side: what is shown during a run, and the mouse and the thumbs. */
final class Hud {
    static final Color GOLD = Color.rgb(0xFFD166);

    private static final int[] COLORS = {0x1C86A8, 0xB0801C, 0x2E9A48, 0x7C5CD0};

    /** The mouse aims from when it moves until a key or a stick does. */
    @Resource
    record Mouse(Position onScreen, Vec2 way) {}

    static boolean isMoving(Local local) {
        return !local.isPaused() && local.simulation().resource(Swarm.Phase.class) == Swarm.Phase.FIGHTING;
    }

    static String clock(int ticks) {
        int seconds = ticks / Swarm.SECOND;
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    @PerWorld
    static Mouse aim(Optional<Mouse> before, Local local, Ui ui, Pointer pointer, Players players) {
        ui.touchStick(Ships.MOVE);
        ui.touchStick(Ships.AIM);
        Mouse last = before.orElse(new Mouse(pointer.onScreen(), Vec2.ZERO));
        boolean isInUse = last.way().length() > 0 || !last.onScreen().equals(pointer.onScreen());
        boolean isOverruled =
                ui.isTouch() || players.first().direction(Ships.AIM).distance(last.way()) > 0.1f;
        WorldView game = local.simulation();
        Vec2 way = game.ownedBy(local.seat(), Ships.Ship.class)
                .filter(any -> isInUse && !isOverruled)
                .map(ship -> game.get(ship, Position.class)
                        .vectorTo(pointer.inWorld())
                        .normalized())
                .orElse(Vec2.ZERO);
        if (local.isAttended()) local.controller(0).point(Ships.AIM, way);
        return new Mouse(pointer.onScreen(), way);
    }

    @PerWorld
    static void show(Local local, Ui ui, Menus.Page page) {
        if (page == Menus.Page.TITLE) return;
        WorldView game = local.simulation();
        Swarm.Run run = game.resource(Swarm.Run.class);
        ui.panel(Align.TOP_LEFT, () -> {
            for (Actions player : game.resource(Players.class).all()) {
                game.ownedBy(player.seat(), Ships.Ship.class)
                        .map(ship -> game.get(ship, Ships.Ship.class))
                        .ifPresent(ship -> ui.bar(
                                "Hull " + ship.health(),
                                (float) ship.health() / ship.mostHealth(),
                                Color.rgb(COLORS[player.seat().index()])));
            }
            ui.bar("Level " + run.level(), (float) run.gems() / run.gemsNeeded(), Color.rgb(0x1E8A66));
        });
        ui.panel(Align.TOP_RIGHT, () -> {
            ui.label(Text.of(clock(run.ticks()), GOLD)
                    .then("  " + game.count(Horde.Enemy.class) + " alive", Color.BRIGHT_WHITE));
            game.first(Horde.Queen.class)
                    .ifPresent(queen -> ui.bar(
                            "The queen",
                            (float) game.get(queen, Horde.Enemy.class).health() / Horde.Kind.QUEEN.health,
                            Color.rgb(0xC02060)));
            if (ui.isTouch() && ui.button("Menu")) local.controller(0).tap(Menus.MENU);
            if (Horde.isRushWithin(4 * Swarm.SECOND, run))
                ui.label(Text.of("A rush is coming!", Color.rgb(0xFFA030)).bold());
        });
    }

    /** The players at one machine choose in turn. */
    @PerWorld
    static void offer(World world, Local local, Ui ui) {
        WorldView game = local.simulation();
        List<Entity> waiting = game.entities(Upgrades.Offer.class);
        Optional<Entity> own = waiting.stream()
                .filter(ship -> local.controllerAt(game.get(ship, Seat.class)).isPresent())
                .findFirst();
        if (own.isEmpty() && !waiting.isEmpty()) ui.panel(Align.CENTRE, () -> ui.label("The others are choosing."));
        if (own.isEmpty() || !local.isAttended()) return;
        Seat seat = game.get(own.get(), Seat.class);
        Ships.Ship ship = game.get(own.get(), Ships.Ship.class);
        Upgrades.Offer offer = game.get(own.get(), Upgrades.Offer.class);
        int level = game.resource(Swarm.Run.class).level();
        if (offer.waited() == 0 && !local.isPaused()) world.send(SoundEffect.of("swarm/level.ogg"));
        ui.dialog("Player " + (seat.index() + 1) + " reaches level " + level, () -> {
            for (Upgrade upgrade : offer.choices()) {
                String label = upgrade.title + " " + (ship.level(upgrade) + 1) + ": " + upgrade.effect;
                if (ui.button(label)) local.send(new Upgrades.Choose(seat, upgrade));
            }
        });
    }
}
