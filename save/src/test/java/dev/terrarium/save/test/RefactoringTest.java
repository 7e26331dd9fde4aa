package dev.terrarium.save.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Default;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Formerly;
import dev.terrarium.ecs.Inspector;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.Storage;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Pointer;
import dev.terrarium.engine.Position;
import dev.terrarium.save.Saves;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves the old records, and gives the file the names that the new ones answer to. */
class RefactoringTest {
    enum OldKind {
        ORC,
        ELF
    }

    enum Kind {
        DWARF,
        ELF,
        @Formerly("ORC")
        GOBLIN
    }

    @Component(name = "v1.Stats", tracked = true)
    record OldStats(int hp, float speed, OldKind kind, short level) {}

    @Component(name = "game.Stats", storage = Storage.SPARSE)
    @Formerly("v2.Stats")
    record Stats(Kind kind, double speed, @Formerly("hp") long health, int level, int mana, Optional<String> title) {
        @Default
        static final Stats DEFAULT = new Stats(Kind.DWARF, 0, 0, 0, 50, Optional.empty());
    }

    @Component(name = "v3.Stats")
    record Undeclared(int health, float speed, OldKind kind, short level) {
        @Default
        static final Undeclared DEFAULT = new Undeclared(1, 1, OldKind.ELF, (short) 1);
    }

    @Component(name = "v4.Stats")
    record Wider(int hp, float speed, OldKind kind, short level, int mana) {}

    @Component(name = "v5.Stats")
    record Narrower(byte hp, float speed, OldKind kind, short level) {}

    @Component(name = "v6.Stats", storage = Storage.SPARSE)
    record Sparse(int hp, float speed, OldKind kind, short level) {}

    @TempDir
    Path folder;

    private final World loaded = new World();
    private final Entity orc = new Entity(0, 1);

    private Path savedAs(String file, String version) throws IOException {
        World world = new World();
        world.setFor(world.spawn(new Name("Grak")), new OldStats(300, 0.1f, OldKind.ORC, (short) 4), 9);
        return renamed(world, file, "v1.Stats", version + ".Stats");
    }

    private Path renamed(World world, String file, String from, String to) throws IOException {
        Path path = folder.resolve(file);
        new Saves().save(world, path);
        byte[] bytes = Files.readString(path, StandardCharsets.ISO_8859_1)
                .replace(from, to)
                .getBytes(StandardCharsets.ISO_8859_1);
        return Files.write(path, Damage.resealed(bytes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.sav"})
    void renamedReorderedWidenedAndNewFieldsLoad(String file) throws IOException {
        new Saves().load(loaded, savedAs(file, "v2"));

        assertThat(loaded.get(orc, Stats.class)).isEqualTo(new Stats(Kind.GOBLIN, 0.1, 300, 4, 50, Optional.empty()));
        assertThat(loaded.ticksLeft(orc, Stats.class)).hasValue(9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.sav"})
    void aSparseComponentLoadsIntoTablesAndCountsAsNew(String file) throws IOException {
        World world = new World();
        world.spawn(new Name("Grak"), new Sparse(1, 2, OldKind.ELF, (short) 3));

        new Saves().load(loaded, renamed(world, file, "v6.Stats", "v1.Stats"));

        assertThat(loaded.query(Name.class).addedSince(0, OldStats.class).single())
                .isEqualTo(orc);
        assertThat(loaded.get(orc, OldStats.class)).isEqualTo(new OldStats(1, 2, OldKind.ELF, (short) 3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            v3 | there is no field "hp"
            v4 | the field mana is missing
            v5 | expected a whole number from -128 to 127, but found 300
            v9 | there is no component "v9.Stats"
            """)
    void anythingElseIsNamed(String version, String cause) throws IOException {
        for (Path file : List.of(savedAs("a.json", version), savedAs("a.sav", version))) {
            assertThatThrownBy(() -> new Saves().load(loaded, file))
                    .isInstanceOf(FileException.class)
                    .hasMessageContaining(cause);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.sav"})
    void migrationsRunInOrderAndOnlyOnce(String file) throws IOException {
        Saves saves = new Saves()
                .withMigration(
                        1,
                        world -> world.values("v4.Stats")
                                .forEach(stats -> stats.put("mana", (Long) stats.get("hp") / 2)))
                .withMigration(2, world -> {
                    world.values("v4.Stats").forEach(stats -> stats.put("mana", (Long) stats.get("mana") + 1));
                    world.entities()
                            .values()
                            .forEach(entity -> entity.put("terrarium.Position", Map.of("x", 1, "y", 2.5f)));
                    world.drop("terrarium.Name");
                });

        saves.load(loaded, savedAs(file, "v4"));
        saves.load(loaded, saves.toBytes(loaded));

        assertThat(loaded.inspect().components(orc))
                .map(Inspector.Value::value)
                .containsExactly(new Position(1, 2.5f), new Wider(300, 0.1f, OldKind.ORC, (short) 4, 151));
        assertThatThrownBy(() -> new Saves().load(loaded, saves.toBytes(loaded)))
                .hasMessageContaining("from revision 2 of the game, and this is revision 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.sav"})
    void aMigrationThatDoesNothingChangesNothing(String file) {
        Game game = Zoo.after(3, 30);
        Game resumed = Zoo.after(0, 0);
        new Saves().save(game, folder.resolve(file));

        new Saves().withMigration(1, world -> {}).load(resumed, folder.resolve(file));

        assertThat(resumed.hash()).isEqualTo(game.hash());
    }

    @Test
    void aRenamedStartUpSystemIsRefusedAndNeverRunAgain() {
        Function<String, Game> withSystem =
                name -> new Game(0).add(SystemDef.of(name, World::spawn).in(Stage.STARTUP));
        Game old = withSystem.apply("populate");
        old.tick();
        byte[] save = new Saves().toBytes(old);
        Game renamed = withSystem.apply("fill");

        assertThatThrownBy(() -> new Saves().load(renamed, save))
                .hasMessageContaining("remembers the system \"populate\"");
        new Saves()
                .withMigration(1, world -> world.renameSystem("populate", "fill"))
                .load(renamed, save);
        renamed.tick();

        assertThat(renamed.world().entityCount()).isOne();
    }

    @Test
    void whatTheSetUpHasGainedIsKeptAndWhatPlayRemovedStaysGone() {
        Plugin first = game -> game.bind("left", Key.LEFT).world().setResource(new Zoo.Tally(1));
        Game old = new Game(0).install(first);
        old.tick();
        old.bind("left", Key.of('a')).world().removeResource(Zoo.Tally.class);
        Game newer = new Game(0).install(first).bind("jump", Key.SPACE).usePointer();

        new Saves().load(newer, new Saves().toBytes(old));

        assertThat(newer.world().resource(Input.class).bindings())
                .isEqualTo(Map.of("left", List.of(Key.of('a')), "jump", List.of(Key.SPACE)));
        assertThat(newer.world().findResource(Pointer.class)).isPresent();
        assertThat(newer.world().findResource(Zoo.Tally.class)).isEmpty();
    }

    @Component(name = "v1.Route")
    record OldRoute(List<Integer> path, int at) {}

    @Component(name = "v2.Route")
    record Route(List<Integer> path, long at) {}

    @Test
    void rowsThatSharedAListStillDoAfterAFieldIsWidened() throws IOException {
        World world = new World();
        List<Entity> walkers = world.spawnBatch(2, new OldRoute(List.of(1, 2), 0));

        new Saves().load(loaded, renamed(world, "a.sav", "v1.Route", "v2.Route"));

        assertThat(loaded.get(walkers.get(0), Route.class).path())
                .containsExactly(1, 2)
                .isSameAs(loaded.get(walkers.get(1), Route.class).path());
    }

    @Test
    void aMigrationThatUsesAShortNameIsToldTheWholeOne() {
        assertThatThrownBy(() -> new Saves()
                        .withMigration(1, world -> world.values("Stats"))
                        .load(loaded, savedAs("a.sav", "v1")))
                .hasMessageContaining("\"v1.Stats\", not \"Stats\"");
    }
}
