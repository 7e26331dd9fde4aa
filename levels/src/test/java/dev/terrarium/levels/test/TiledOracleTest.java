package dev.terrarium.levels.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.desktop.Assets;
import dev.terrarium.engine.Size;
import dev.terrarium.levels.Levels;
import dev.terrarium.support.Command;
import dev.terrarium.support.Maps;
import dev.terrarium.support.Project;
import dev.terrarium.testing.TestGame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares a level's pictures with those of Tiled's own rasteriser. */
@Tag("displays")
class TiledOracleTest {
    /** Real users' files, which are not part of the project. */
    private static final Path SAMPLES = Path.of(System.getProperty(
            "levels", Project.ROOT.resolveSibling("shared/levels").toString()));

    private static final List<String> OBJECT_LAYERS = List.of("Object group", "Object Layer 1", "spawn", "shapes");

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> everySampleLoadsAndEachTiledMapMatches() throws IOException {
        Assumptions.assumeTrue(Files.isDirectory(SAMPLES), SAMPLES + " is absent");
        try (Stream<Path> files = Files.walk(SAMPLES)) {
            return files.filter(file -> file.toString().matches(".*\\.(tmx|tmj|xp)")).sorted().toList().stream()
                    .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> {
                        TestGame view = view(file);
                        if (file.toString().endsWith(".xp")) {
                            assertThat(String.join("", view.lines())).isNotBlank();
                        } else {
                            view.world().query(WholeLevel.Placed.class).despawnAll();
                            assertMatches(view, file);
                        }
                    }));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "json"})
    void marginsOffsetsCollectionsFlipsGroupsAndObjectsMatch(String format) throws IOException {
        Command.requireTools("tiled");
        Path map = Maps.write(folder, "source.tmx", Maps.FEATURES);
        Path exported = folder.resolve("map." + format);
        Command.run(
                "env",
                "QT_QPA_PLATFORM=offscreen",
                "HOME=" + folder,
                "tiled",
                "--export-map",
                format,
                map.toString(),
                exported.toString());
        TestGame view = view(format.equals("tmx") ? map : exported);

        assertThat(view.world().query(WholeLevel.Placed.class).entities()).hasSize(2);
        assertMatches(view, map);
    }

    private static TestGame view(Path file) {
        return TestGame.start(new WholeLevel(Levels.read(Assets.onDisk(file)))).step(1);
    }

    private void assertMatches(TestGame view, Path map) throws IOException {
        Command.requireTools("tmxrasterizer");
        Path oracle = folder.resolve("oracle.png");
        List<String> command =
                new ArrayList<>(List.of("env", "QT_QPA_PLATFORM=offscreen", "tmxrasterizer", "--no-smoothing"));
        OBJECT_LAYERS.forEach(layer -> command.addAll(List.of("--hide-layer", layer)));
        command.addAll(List.of(map.toString(), oracle.toString()));
        Files.deleteIfExists(oracle);
        Command.run(command.toArray(String[]::new));
        BufferedImage expected = ImageIO.read(oracle.toFile());
        BufferedImage actual = view.image();

        assertThat(new Size(actual.getWidth(), actual.getHeight()))
                .isEqualTo(new Size(expected.getWidth(), expected.getHeight()));
        int[] theirs = pixels(expected);
        int[] ours = pixels(actual);
        assertThat(IntStream.range(0, ours.length)
                        .filter(i -> !isClose(ours[i], theirs[i]))
                        .limit(5)
                        .mapToObj(i -> "(%d, %d) is %08x, not %08x"
                                .formatted(i % actual.getWidth(), i / actual.getWidth(), ours[i], theirs[i]))
                        .toList())
                .isEmpty();
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    /** The two round differently where they blend. */
    private static boolean isClose(int one, int other) {
        return one == other
                || IntStream.of(0, 8, 16, 24)
                        .allMatch(shift -> Math.abs((one >>> shift & 0xFF) - (other >>> shift & 0xFF)) <= 3);
    }
}
