package dev.terrarium.testing.test;

import dev.terrarium.ecs.Commands;
import dev.terrarium.ecs.Event;
import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.Mut;
import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.Resource;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.DirectionAction;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.PlayerJoined;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Seat;
import java.util.List;
import java.util.stream.Stream;

/** A game that uses every kind of input that a player has. The sample replay was made with it, so its rules cannot change. */
final class Rally implements Plugin {
    static final DirectionAction MOVE = DirectionAction.usual("move");
    static final ButtonAction HOP = ButtonAction.of("hop", Key.SPACE);

    @Event(name = "rally.Say")
    record Say(Seat seat, String text, List<Position> marks) implements Order {}

    @Resource(name = "rally.Said")
    record Said(List<Say> all) {}

    @Override
    public void install(Game game) {
        game.players(1, 3).actions(MOVE, HOP).add(RallySystems.ALL);
        game.world().setResource(new Said(List.of()));
    }

    @PerWorld
    static void seat(EventReader<PlayerJoined> joined, Commands commands) {
        joined.forEach(player -> commands.spawn(player.seat(), Position.ORIGIN));
    }

    @PerEntity
    static Position drive(Position at, Seat seat, Players players) {
        return at.plus(players.of(seat).direction(MOVE))
                .plus(0, players.of(seat).isPressed(HOP) ? -100 : 0);
    }

    @PerWorld
    static void listen(EventReader<Say> says, Mut<Said> said) {
        says.forEach(say -> said.set(new Said(
                Stream.concat(said.get().all().stream(), Stream.of(say)).toList())));
    }
}
