package dev.terrarium.save.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Component;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.Sprite;
import dev.terrarium.save.SceneFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneTest {
    private static final String CAMP = """
            // A camp.
            {
              "prefabs": {
                "orc": {
                  "Health": {"points": 10},
                  "Sprite": {"glyph": "o", "foreground": "#00ff00"},
                  "children": [{"Name": {"value": "axe"}}],
                },
                "boss": {"prefab": "orc", "Sprite": {"glyph": "O"}, "Health": null},
              },
              "resources": {"Phase": "DAY"},
              "entities": [
                {"id": "guard", "prefab": "orc", "Keeper": {"of": "chief"}}, /* refers ahead */
                {"id": "chief", "prefab": "boss"},
                {"id": "flag", "parent": "chief"},
              ],
            }
            """;

    @Component(name = "cinema.Seat")
    record CinemaSeat(int row) {}

    @Component(name = "cinema.Ticket")
    record CinemaTicket() {}

    @Component(name = "bus.Ticket")
    record BusTicket() {}

    private final World world = new World();

    @Test
    void aShortNameMeansTheGamesTypeBeforeTheEngines() {
        SceneFile.parse("a.json", """
                {"entities": [{"Seat": {"row": 12}, "terrarium.Seat": {"index": 1}}]}""").spawn(world);

        Entity seated = world.query(CinemaSeat.class).single();
        assertThat(world.get(seated, CinemaSeat.class).row()).isEqualTo(12);
        assertThat(world.get(seated, Seat.class).index()).isEqualTo(1);
    }

    @Test
    void aShortNameOfTwoOfTheGamesTypesIsRefused() {
        assertThatThrownBy(() -> SceneFile.parse("a.json", """
                        {"entities": [{"Ticket": {}}]}"""))
                .hasMessageContaining("could mean bus.Ticket or cinema.Ticket");
    }

    @Test
    void eachSpawnHasItsOwnEntitiesAndReferences() {
        world.spawnBatch(3, new Position(0, 0));
        SceneFile camp = SceneFile.parse("camp.json", CAMP);

        for (Map<String, Entity> ids : List.of(camp.spawn(world), camp.spawn(world))) {
            assertThat(world.referrers(ids.get("chief"), Zoo.Keeper.class)).containsExactly(ids.get("guard"));
            assertThat(world.get(ids.get("chief"), Sprite.class)).isEqualTo(Sprite.of("O", Color.rgb(0x00FF00)));
            assertThat(world.has(ids.get("chief"), Zoo.Health.class)).isFalse();
            assertThat(world.children(ids.get("chief"))).hasSize(2).endsWith(ids.get("flag"));
        }
        assertThat(world.entityCount()).isEqualTo(13);
        assertThat(world.resource(Zoo.Phase.class)).isEqualTo(Zoo.Phase.DAY);
        assertThat(world.children(world.spawn(camp.prefab("orc")))).hasSize(1);
    }

    @Test
    void aFileAsPeopleSaveItGivesTheSameWorld(@TempDir Path folder) throws IOException {
        String untidy = "\uFEFF\n"
                + CAMP.replace("Health", "HEALTH")
                        .replace("DAY", "day")
                        .replace("\"id\"", "\"ID\"")
                        .replace("entities", "Entities")
                        .replace("\n", "\r\n\r\n");
        World other = new World();

        SceneFile.parse("camp.json", CAMP).spawn(world);
        SceneFile.read(Files.writeString(folder.resolve("camp.json"), untidy)).spawn(other);

        assertThat(other.hash()).isEqualTo(world.hash());
    }

    @Test
    void liveReferencesAreRemappedAndDeadOnesStayDead(@TempDir Path folder) {
        World source = new World();
        Entity dead = source.spawn();
        Entity friend = source.spawn(new Name("friend"));
        Entity mourner = source.spawn(Zoo.mind("mourner", dead));
        source.setParent(source.spawn(Zoo.mind("child", friend)), mourner);
        source.despawn(dead);
        SceneFile.write(source, source.query().entities(), folder.resolve("out.json"));
        world.spawnBatch(9, new Position(0, 0));

        Map<String, Entity> ids = SceneFile.read(folder.resolve("out.json")).spawn(world);

        assertThat(world.get(ids.get("3v1"), Zoo.Mind.class))
                .isEqualTo(Zoo.mind("child", world.named("friend").orElseThrow()));
        assertThat(world.isAlive(world.get(ids.get("2v1"), Zoo.Mind.class).friend()))
                .isFalse();
        assertThat(world.children(ids.get("2v1"))).containsExactly(ids.get("3v1"));
        assertThat(world.entityCount()).isEqualTo(12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "Health": {"points" | "Helth": {"points"     | camp.json:5:7: prefabs.orc.Helth: there is no component "Helth". The nearest is "zoo.Health".
            "glyph": "o", "fore | "glyph": "漢", "far     | camp.json:6:32: prefabs.orc.Sprite.farground: there is no field "farground". The nearest is "foreground".
            "of": "chief"       | "of": "cheif"          | camp.json:13:49: entities[0].Keeper.of: there is no id "cheif". The nearest is "chief".
            "prefab": "boss"    | "prefab": "bos"        | The nearest is "boss".
            "#00ff00"           | "bright gren"          | The nearest is "bright_green".
            "id": "flag"        | "id": "guard"          | the id "guard" is taken
            "points": 10}       | "points": 10 "a": 1}   | camp.json:5:31: this is not valid JSON
            "prefab": "boss"    | "prefb": "boss"        | The nearest is "prefab".
            "Health": null      | "Phase": {}            | this is a resource, and a component is needed
            "points": 10        | "points": "10"         | expected a whole number
            "resources"         | "version": 9, "resources" | the newer format 9
            """)
    void aMistakeHasItsPlaceAndTheNearestName(String right, String wrong, String message) {
        assertThatThrownBy(() -> SceneFile.parse("camp.json", CAMP.replace(right, wrong)))
                .isInstanceOf(FileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void prefabsThatDoubleAreRefusedAtTheLimit() {
        String doubling = IntStream.range(1, 60)
                .mapToObj(n ->
                        "\"p%d\": {\"children\": [{\"prefab\": \"p%d\"}, {\"prefab\": \"p%2$d\"}]}".formatted(n, n - 1))
                .collect(Collectors.joining(",", "{\"prefabs\": {\"p0\": {},", "}}"));

        assertThatThrownBy(() -> SceneFile.parse("big.json", doubling))
                .hasMessageContaining("limit of 1000000 entities");
    }
}
