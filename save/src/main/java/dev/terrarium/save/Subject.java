package dev.terrarium.save;

import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.Setup;
import dev.terrarium.save.format.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What is saved or loaded: a game, or a world on its own. */
record Subject(Optional<Game> game, List<World> worlds, Setup setup) {
    static Subject of(Game game) {
        return new Subject(
                Optional.of(game),
                List.copyOf(Host.of(game).ticking().schedules().keySet()),
                Host.of(game).files().setup());
    }

    static Subject of(World world) {
        return new Subject(
                Optional.empty(), List.of(world), Setup.of(world.random().seed()));
    }

    List<String> systemsOf(World world) {
        return game.map(each -> Host.of(each).ticking().schedules().get(world)).stream()
                .flatMap(schedule -> schedule.systems().stream())
                .map(SystemDef::name)
                .toList();
    }

    SetUpResources setUpOf(World world) {
        return new SetUpResources(
                game.map(each -> Host.of(each).files().setUpResources(world)).orElse(List.of()));
    }

    /** Each world with its part of a file. */
    Map<World, Node> match(Node saved) {
        List<String> there = saved.members().stream().map(Node::name).toList();
        if (worlds.size() == 1 && there.size() == 1) {
            return Map.of(worlds.get(0), saved.members().get(0));
        }
        List<String> here = worlds.stream().map(World::name).toList();
        if (!there.containsAll(here) || (game.isPresent() && here.size() != there.size())) {
            throw saved.fault("the save has the worlds " + there + ", and it is being loaded into " + here + ".");
        }
        Map<World, Node> parts = new LinkedHashMap<>();
        worlds.forEach(world -> parts.put(world, saved.get(world.name())));
        return parts;
    }
}
