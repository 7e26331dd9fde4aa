package dev.terrarium.save.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Pointer;
import dev.terrarium.engine.Position;
import dev.terrarium.save.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    private final Saves saves = new Saves();

    @TempDir
    Path folder;

    @Property(tries = 40, seed = "5")
    void aLoadedGameGoesOnAsIfNeverStopped(
            @ForAll long seed, @ForAll @IntRange(max = 80) int ticks, @ForAll boolean json) throws IOException {
        Path file = Files.createTempFile("zoo", json ? ".json" : ".sav");
        Game straight = Zoo.after(seed, ticks);
        saves.save(straight, file);
        Game resumed = Zoo.after(seed + 1, 5);

        saves.load(resumed, file);

        Files.delete(file);
        for (int tick = 0; tick < 20; tick++) {
            assertThat(resumed.world()
                            .snapshot()
                            .firstDifference(straight.world().snapshot()))
                    .isEmpty();
            assertThat(resumed.hash()).isEqualTo(straight.hash());
            assertThat(resumed.world().spawn()).isEqualTo(straight.world().spawn());
            straight.tick();
            resumed.tick();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"world.JSON", "world.sav"})
    void awkwardValuesComeBackExactly(String name) {
        World world = new World();
        Rng random = new Rng(1);
        List<Object> values = new ArrayList<>();
        for (float special : new float[] {
            Float.NaN,
            -0f,
            Float.POSITIVE_INFINITY,
            Float.NEGATIVE_INFINITY,
            Float.MIN_VALUE,
            Float.MAX_VALUE,
            7.038531e-26f
        }) {
            values.add(new Zoo.Numbers(
                    false,
                    Byte.MIN_VALUE,
                    Short.MAX_VALUE,
                    '\uD800',
                    -1,
                    Long.MAX_VALUE,
                    special,
                    special,
                    new Zoo.Rest()));
        }
        for (int i = 0; i < 2000; i++) {
            long bits = random.nextLong();
            values.add(new Zoo.Numbers(
                    true,
                    (byte) bits,
                    (short) bits,
                    (char) bits,
                    (int) bits,
                    bits,
                    Float.intBitsToFloat((int) bits),
                    Double.longBitsToDouble(bits),
                    new Zoo.Rest()));
            values.add(new Name("no. " + i));
        }
        Stream.of("", "\0\"\\\n\033", "漢😀", "half \uDC00")
                .forEach(text -> values.add(Zoo.mind(text, new Entity(-5, -1))));
        List<Entity> entities = values.stream().map(world::spawn).toList();
        saves.save(world, folder.resolve(name));
        World loaded = new World();

        saves.load(loaded, folder.resolve(name));

        for (int i = 0; i < values.size(); i++) {
            assertThat(loaded.get(entities.get(i), values.get(i).getClass())).isEqualTo(values.get(i));
        }
        assertThat(loaded.hash()).isEqualTo(world.hash());
    }

    @Test
    void oneChangedValueIsOneChangedLineOfJson() throws IOException {
        World world = new World();
        Entity second = world.spawnBatch(3, new Position(0.1f, 2)).get(1);
        saves.save(world, folder.resolve("a.json"));
        world.set(second, new Position(0.1f, 3));
        saves.save(world, folder.resolve("b.json"));

        List<String> changed = new ArrayList<>(Files.readAllLines(folder.resolve("b.json")));
        changed.removeAll(Files.readAllLines(folder.resolve("a.json")));

        assertThat(changed)
                .map(String::strip)
                .containsExactly("{\"#id\":\"1v1\",\"terrarium.Position\":{\"x\":0.1,\"y\":3.0}},");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.json", "b.json");
    }

    @Test
    void aLoadFiresOnlyRestoreHooksAndBringsNoTransientComponent() {
        Game game = Zoo.after(1, 3);
        List<String> fired = new ArrayList<>();
        game.world().hooks().onAdd(Zoo.Health.class, (entity, value, commands) -> fired.add("add"));
        game.world().hooks().onRestore(() -> fired.add("restore"));

        saves.load(game, saves.toBytes(game));

        assertThat(fired).containsExactly("restore");
        assertThat(game.world().query(Zoo.Texture.class).count()).isZero();
        assertThat(game.world().referrers(new Entity(0, 1), Zoo.Keeper.class)).containsExactly(new Entity(1, 1));
    }

    @Test
    void oneWorldLoadsFromAGamesSaveByItsName() {
        byte[] save = saves.toBytes(Zoo.after(1, 3));
        World side = new World("side");

        saves.load(side, save);

        assertThat(side.named("elsewhere")).isPresent();
        assertThatThrownBy(() -> saves.load(new Game(0), save)).hasMessageContaining("has the worlds [main, side]");
    }

    @Test
    void thePointerStaysWhereItWasSaved() {
        Game game = Zoo.after(1, 0);
        game.movePointer(new Position(7, 8));
        game.tick();
        Game resumed = Zoo.after(1, 0);

        saves.load(resumed, saves.toBytes(game));
        resumed.tick();

        assertThat(resumed.world().resource(Pointer.class).onScreen()).isEqualTo(new Position(7, 8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"zoo-1.json", "zoo-1.sav"})
    void aVersionOneSaveOpensForGood(String name) {
        Game game = Zoo.after(0, 0);

        saves.load(game, Path.of("src/test/resources", name));

        assertThat(game.world().time().tick()).isEqualTo(22);
        assertThat(game.world()
                        .snapshot()
                        .firstDifference(Zoo.after(7, 22).world().snapshot()))
                .isEmpty();
    }
}
