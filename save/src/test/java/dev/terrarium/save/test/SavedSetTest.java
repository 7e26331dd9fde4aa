package dev.terrarium.save.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.FileException;
import dev.terrarium.save.Saves;
import dev.terrarium.save.SceneFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedSetTest {
    @Component(name = "list.Keyring")
    record OldKeyring(List<String> keys) {}

    @Component(name = "sets.Keyring")
    record Keyring(Set<String> keys) {}

    @Component(name = "sets.Allies")
    record Allies(Set<Entity> members) {}

    @Resource(name = "sets.Routes")
    record Routes(Map<Set<Integer>, Set<Optional<Float>>> costs) {}

    @TempDir
    Path folder;

    private final World world = new World();
    private final World loaded = new World();

    private static Keyring ring(String... keys) {
        return new Keyring(new LinkedHashSet<>(List.of(keys)));
    }

    /** A save from when the field was a list. */
    private Path oldSave(String name, String... keys) throws IOException {
        Path file = folder.resolve(name);
        world.spawn(new OldKeyring(List.of(keys)));
        new Saves().save(world, file);
        String renamed = Files.readString(file, StandardCharsets.ISO_8859_1).replace("list.Keyring", "sets.Keyring");
        return Files.write(file, Damage.resealed(renamed.getBytes(StandardCharsets.ISO_8859_1)));
    }

    private static Saves migrating(Function<List<?>, Object> change) {
        return new Saves()
                .withMigration(
                        1,
                        old -> old.values("sets.Keyring")
                                .forEach(ring -> ring.put("keys", change.apply((List<?>) ring.get("keys")))));
    }

    private Set<String> loadedKeys() {
        return loaded.get(loaded.query(Keyring.class).single(), Keyring.class).keys();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.sav"})
    void equalSetsEachComeBackInTheirOwnOrder(String file) {
        Entity first = world.spawn(ring("red", "blue"));
        Entity second = world.spawn(ring("blue", "red"));

        new Saves().save(world, folder.resolve(file));
        new Saves().load(loaded, folder.resolve(file));

        assertThat(loaded.get(first, Keyring.class).keys()).containsExactly("red", "blue");
        assertThat(loaded.get(second, Keyring.class).keys()).containsExactly("blue", "red");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.sav"})
    void aWorldWithSetsOfAnyKindKeepsItsHash(String file) {
        world.spawn(new Allies(Set.of(world.spawn(ring()), Entity.NONE)));
        world.setResource(new Routes(Map.of(
                Set.of(2, 1), Set.of(Optional.empty(), Optional.of(0f), Optional.of(-0f), Optional.of(Float.NaN)))));

        new Saves().save(world, folder.resolve(file));
        new Saves().load(loaded, folder.resolve(file));

        assertThat(loaded.hash()).isEqualTo(world.hash());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.sav"})
    void aListLoadsAsASet(String file) throws IOException {
        new Saves().load(loaded, oldSave(file, "red", "blue"));

        assertThat(loadedKeys()).containsExactly("red", "blue");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.sav"})
    void aValueThatIsSavedTwiceIsRefusedWithItsPlace(String file) throws IOException {
        Path save = oldSave(file, "red", "blue", "red");

        assertThatThrownBy(() -> new Saves().load(loaded, save))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("keys", "[2]: this value is given twice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.sav"})
    void aMigrationCanRemoveTheRepeats(String file) throws IOException {
        migrating(keys -> keys.stream().distinct().toList()).load(loaded, oldSave(file, "red", "blue", "red"));

        assertThat(loadedKeys()).containsExactly("red", "blue");
    }

    @Test
    void aMigrationThatGivesAJavaSetIsToldToGiveAList() throws IOException {
        Path save = oldSave("a.json", "red", "blue");

        assertThatThrownBy(() -> migrating(Set::copyOf).load(loaded, save))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("give a set as a List");
    }

    @Test
    void aScenesSetRefersToTheEntitiesOfEachSpawn() {
        SceneFile scene = SceneFile.parse("band.json", """
                {"entities": [{"id": "a"}, {"id": "chief", "Allies": {"members": ["b", "a"]}}, {"id": "b"}]}""");

        for (Map<String, Entity> ids : List.of(scene.spawn(world), scene.spawn(world))) {
            assertThat(world.get(ids.get("chief"), Allies.class).members()).containsExactly(ids.get("b"), ids.get("a"));
        }
    }

    @Test
    void aWrittenSceneKeepsASetsOrder() {
        Path file = folder.resolve("ring.json");
        SceneFile.write(world, List.of(world.spawn(ring("red", "blue", "gold"))), file);

        SceneFile.read(file).spawn(loaded);

        assertThat(loadedKeys()).containsExactly("red", "blue", "gold");
    }

    @Test
    void aValueThatASceneGivesTwiceIsRefusedWithItsLine() {
        String text = """
                {"entities": [{"id": "a", "Allies": {"members": [
                  "a",
                  "a"]}}]}""";

        assertThatThrownBy(() -> SceneFile.parse("band.json", text))
                .isInstanceOf(FileException.class)
                .hasMessageContainingAll("band.json:3", "members[1]: this value is given twice");
    }
}
