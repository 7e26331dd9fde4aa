import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.level.Level;
import dev.terrarium.examples.bounce.Bounce;
import dev.terrarium.examples.brawl.Brawl;
import dev.terrarium.examples.dungeon.Dungeon;
import dev.terrarium.examples.orrery.Orrery;
import dev.terrarium.examples.rain.MainSystems;
import dev.terrarium.examples.shapes.Shapes;
import dev.terrarium.examples.view.Viewer;
import dev.terrarium.examples.zombies.Zombies;
import dev.terrarium.save.Saves;
import dev.terrarium.testing.TestGame;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Prints a table like hashes.csv, from the replays in a folder and its saves of one extension. It is compiled against the release. */
final class ReleasedExamples {
    /** With the options that the files were made with. */
    private static final Map<String, Plugin> GAMES = Map.of(
            "bounce", new Bounce(50, Bounce.STANDARD_SIZE),
            "brawl", game -> game.install(new Brawl(Level.ofText(game.file(Brawl.STANDARD_LEVEL)), 5)),
            "dungeon", new Dungeon(Optional.empty(), "unused.sav"),
            "orrery", new Orrery(),
            "rain", game -> game.add(MainSystems.RAIN).add(MainSystems.FALL).add(MainSystems.LAND),
            "shapes", new Shapes(100),
            "view", game -> game.install(new Viewer(Level.ofText(game.file(Brawl.STANDARD_LEVEL)))),
            "zombies", Zombies.STANDARD);

    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        System.out.println("game,saved,later,replayed");
        new TreeMap<>(GAMES).forEach((name, plugin) -> {
            TestGame loaded = TestGame.start(plugin);
            new Saves().load(loaded.game(), folder.resolve(name + "." + args[1]));
            System.out.printf(
                    "%s,%016x,%016x,%016x%n",
                    name,
                    loaded.game().hash(),
                    loaded.step(120).game().hash(),
                    TestGame.replay(folder.resolve(name + ".replay"), plugin).game().hash());
        });
    }
}
