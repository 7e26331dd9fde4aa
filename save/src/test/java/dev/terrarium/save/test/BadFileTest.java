package dev.terrarium.save.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Game;
import dev.terrarium.save.Saves;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadFileTest {
    private final Saves saves = new Saves();
    private final Game game = Zoo.after(1, 9);
    private final long hash = game.hash();

    @TempDir
    Path folder;

    private void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> saves.load(game, bytes))
                .isInstanceOf(FileException.class)
                .hasMessageContaining(cause);
        assertThat(game.hash()).isEqualTo(hash);
    }

    private String json() throws IOException {
        saves.save(Zoo.after(7, 6), folder.resolve("zoo.json"));
        return Files.readString(folder.resolve("zoo.json"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1        | "version": 2                   | the newer format 2
            terrarium-save      | terrarium-replay               | it is a replay, not a save
            "zoo.Tally"         | "java.lang.Runtime"            | there is no resource "java.lang.Runtime"
            "zoo.Tally"         | "zoo.Health"                   | there is no resource "zoo.Health"
            "NIGHT"             | "NIHGT"                        | The nearest is "NIGHT"
            "#id":"0v1"         | "#id":"499999999v1"            | has an index beyond
            "#id":"0v1"         | "#id":"1v1"                    | listed twice
            "#id":"0v1"         | "#id":"0v0"                    | generation 0
            "width":3           | "width":2000000000             | expected a list of 2000000000, but found one of 3
            "f":0.1             | "f":1e60                       | fits a float
            "f":0.1             | "f":0.1,"f":2                  | given twice
            "c":"é"             | "c":"ab"                       | expected one character
            "first": 0          | "first": -4                    | do not fit their number
            "parents": [        | "parents": ["0v1",             | of these for
            "name":"no. 0"      | "name":null                    | expected a string, but found null
            "tick": 6           | "tick": 6.5                    | expected a whole number
            """)
    void aWrongValueIsNamedAndChangesNothing(String right, String wrong, String cause) throws IOException {
        assertThat(json()).contains(right);

        assertRefused(json().replaceFirst(Pattern.quote(right), wrong).getBytes(UTF_8), cause);
    }

    @Test
    void aBadValueInTheLastWorldHasItsPlaceAndLeavesTheFirstAlone() throws IOException {
        List<String> lines = json().replace("\"elsewhere\"", "5").lines().toList();
        int line = IntStream.range(0, lines.size())
                .filter(i -> lines.get(i).contains("\"value\":5}"))
                .max()
                .orElseThrow();

        assertRefused(
                String.join("\n", lines).getBytes(UTF_8),
                ":" + (line + 1) + ":" + (lines.get(line).indexOf("\"value\"") + 1)
                        + ": worlds.side.entities[0].terrarium.Name.value: expected a string");
    }

    @ParameterizedTest
    @CsvSource({"terrarium.LocalTransform, LocalTransform", "zoo.Dazed, Dazed"})
    void aRemovalLogThatBeginsAfterItsReadersIsRefused(String name, String shown) throws IOException {
        String edited = json().replaceFirst("(?s)(\"removals\".*?\"" + name + "\": \\{\\s*\"first\": )\\d+", "$199999");

        assertRefused(edited.getBytes(UTF_8), "the removals of " + shown + " begin at number 99999");
    }

    @Test
    void aCycleInTheHierarchyIsRefused() throws IOException {
        assertRefused(
                json().replaceFirst("(\"parents\": \\[\\s*)\"0v1\"", "$1\"2v1\"")
                        .getBytes(UTF_8),
                "is its own ancestor");
    }

    @Test
    void aLaneThatItsConstructorRefusesIsCaughtOnLoading() {
        World world = new World();
        world.spawn(new Camera(1));
        world.query(Camera.class).forEachChunk(chunk -> chunk.lane(Camera.class, "zoom", float[].class)[0] = -1);

        assertThatThrownBy(() -> saves.load(new World(), saves.toBytes(world)))
                .hasMessageContaining("terrarium.Camera[0]: A camera's zoom is above 0");
    }

    @Test
    void aFileCutShortAnywhereIsRefused() throws IOException {
        for (byte[] whole : List.of(json().strip().getBytes(UTF_8), saves.toBytes(game))) {
            for (int length = 0; length < whole.length; length += 37) {
                assertRefused(Arrays.copyOf(whole, length), "The save");
            }
        }
    }

    @Test
    void anyFlippedBitInABinarySaveIsNoticed() {
        byte[] whole = saves.toBytes(game);
        for (int at = 1; at < whole.length; at += 11) {
            byte[] damaged = whole.clone();
            damaged[at] ^= (byte) (1 << (at % 8));
            assertRefused(damaged, "checksum");
        }
    }

    @Test
    void nestingAndLyingLengthsAreRefused() {
        assertRefused("[".repeat(100_000).getBytes(UTF_8), "deeper than the limit of 400");
        for (String claim : List.of("5a7ffffff0", "7a7ffffff0", "9a7ffffff0", "ba7ffffff0")) {
            assertRefused(Damage.resealed(HexFormat.of().parseHex("d9d9f7" + claim + "4400000000")), "CBOR");
        }
    }

    @Test
    void anOversizedOrMissingFileIsNamed() throws IOException {
        try (RandomAccessFile huge = new RandomAccessFile(folder.resolve("huge").toFile(), "rw")) {
            huge.setLength((1L << 30) + 1);
        }

        assertThatThrownBy(() -> saves.load(game, folder.resolve("huge")))
                .hasMessageContaining("huge: it is larger than the limit of 1 GiB");
        assertThatThrownBy(() -> saves.load(game, folder.resolve("absent")))
                .hasMessageContaining("absent: it cannot be read: there is no such file");
    }

    @Test
    void whatCouldNotBeLoadedIsNotSavedOverAGoodSave() throws IOException {
        String before = json();
        Zoo.Order order = new Zoo.Rest();
        for (int depth = 0; depth < 250; depth++) {
            order = new Zoo.Go(Entity.NONE, Optional.of(order));
        }
        game.world()
                .spawn(new Zoo.Mind(
                        "",
                        Zoo.Mood.CALM,
                        Entity.NONE,
                        Optional.empty(),
                        List.of(order),
                        Map.of(),
                        Map.of(),
                        IntGrid.of(0, 0, (x, y) -> 0)));

        assertThatThrownBy(() -> saves.save(game, folder.resolve("zoo.json")))
                .hasMessageContaining("deeper than the limit");
        assertThat(folder.resolve("zoo.json")).hasContent(before);
    }
}
