package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Name;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Border;
import dev.terrarium.engine.Box;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.CameraLimit;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Follow;
import dev.terrarium.engine.Frame;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Opacity;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Scale;
import dev.terrarium.engine.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private final Game game = new Game(0).cells(8, 3);
    private final World world = game.world();

    private Entity put(float x, float y, Sprite sprite) {
        return world.spawn(new Position(x, y), sprite);
    }

    private Entity put(float x, float y, String glyph) {
        return put(x, y, Sprite.of(glyph, Color.RED));
    }

    private static List<String> cellsOf(String text) {
        Frame frame = new Game(0)
                .cells(12, 1)
                .paint((w, canvas) -> canvas.text(0, 0, text, Color.RED))
                .draw(1);
        List<String> cells = new ArrayList<>(IntStream.range(0, 12)
                .mapToObj(column -> frame.glyph(column, 0))
                .toList());
        while (!cells.isEmpty() && cells.get(cells.size() - 1).equals(" ")) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    @Test
    void positionsRoundToTheNearestCell() {
        put(-0.5f, -0.4f, "a");
        put(2.49f, 0.5f, "b");
        put(7.4f, 2.4f, "c");

        assertThat(game.draw(1).lines()).containsExactly("a       ", "  b     ", "       c");
    }

    @Test
    void whatIsNowhereOrOffTheScreenIsNotDrawn() {
        for (float bad : new float[] {
            Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, -0.51f, 7.5f, 0x1p32f, -0x1p32f
        }) {
            put(bad, 1, "x");
            put(1, bad, "x");
        }
        world.set(put(1, 1, "x"), new Disabled());
        game.paint((w, canvas) -> {
            canvas.text(Integer.MAX_VALUE, 0, "far漢", Color.RED);
            canvas.text(Integer.MIN_VALUE, 0, "far", Color.RED);
            canvas.border(-5, -5, Integer.MAX_VALUE, Integer.MAX_VALUE, Border.ASCII, Color.RED);
        });

        assertThat(game.draw(1).lines()).containsOnly("        ");
    }

    @Test
    void aHigherLayerWinsAndLayersMayBeNegative() {
        put(0, 0, Sprite.of("a", Color.RED).withLayer(1));
        put(0, 0, "b");
        put(1, 0, Sprite.of("c", Color.RED).withLayer(-1));
        put(1, 0, Sprite.of("d", Color.RED).withLayer(Integer.MIN_VALUE));
        put(2, 0, "e");
        game.paint((w, canvas) -> {
            canvas.layer(-1);
            canvas.text(2, 0, "__", Color.RED);
        });

        assertThat(game.draw(1).lines().get(0)).isEqualTo("ace_    ");
    }

    @Test
    void spritesThatShareACellKeepTheirOrderWhateverHappensToOthers() {
        Entity elsewhere = put(5, 2, "x");
        Entity under = put(0, 0, "a");
        put(0, 0, "b");
        assertThat(game.draw(1).glyph(0, 0)).isEqualTo("b");

        world.despawn(elsewhere);
        assertThat(game.draw(2).glyph(0, 0)).isEqualTo("b");
        world.set(under, new Name("moved to another table"));
        assertThat(game.draw(3).glyph(0, 0)).isEqualTo("b");
    }

    @Test
    void blackIsABackgroundAndNoneLetsTheGrassShow() {
        for (int x = 0; x < 3; x++) {
            put(x, 0, Sprite.of(",", Color.YELLOW).withBackground(Color.GREEN).withLayer(-1));
        }
        put(0, 0, "@");
        put(1, 0, Sprite.of("@", Color.RED).withBackground(Color.BLACK));
        put(2, 0, Sprite.of("@", Color.NONE).withBackground(Color.BLUE));

        Frame frame = game.draw(1);

        assertThat(frame.lines().get(0)).startsWith("@@,");
        assertThat(IntStream.range(0, 4).mapToObj(x -> frame.background(x, 0)))
                .containsExactly(Color.GREEN, Color.BLACK, Color.BLUE, Color.DEFAULT);
    }

    @Test
    void noSpriteIsDroppedHoweverManyThereAre() {
        game.cells(500, 400);
        world.spawnBatch(
                200_000, i -> Prefab.of(new Position(i % 500, Math.floorDiv(i, 500)), Sprite.of("#", Color.RED)));

        assertThat(game.draw(1).lines()).containsOnly("#".repeat(500));
    }

    @Test
    void aPanelOnHalfOfAWideGlyphBlanksTheOtherHalf() {
        put(0, 0, "漢");
        put(4, 1, "漢");
        put(7, 1, "漢");
        put(-1, 2, "漢");
        put(6, 0, "漢");
        game.paint((w, canvas) -> canvas.border(1, 0, 4, 3, Border.LINE, Color.RED));

        assertThat(game.draw(1).lines()).containsExactly(" ┌──┐ 漢", " │  │   ", " └──┘   ");
    }

    @Test
    void composedAndDecomposedTextFillTheSameCells() {
        assertThat(cellsOf("e\u0301\u1112\u1161\u11ABx"))
                .isEqualTo(cellsOf("\u00E9\uD55Cx"))
                .containsExactly("é", "한", "", "x");
    }

    @Test
    void emojiSequencesAndFlagsAreOneWideGlyphEach() {
        String family = "👨\u200D👩\u200D👧";

        assertThat(cellsOf(family + "🇫🇷🇩🇪👍🏽❤\uFE0F."))
                .containsExactly(family, "", "🇫🇷", "", "🇩🇪", "", "👍🏽", "", "❤\uFE0F", "", ".");
    }

    @Test
    void controlAndDirectionCharactersNeverReachACell() {
        assertThat(String.join("", cellsOf("\033[2J\n\u009B\u202Ea\uD800\u007F")))
                .isEqualTo("\uFFFD[2J\uFFFD\uFFFDa\uFFFD\uFFFD");
        assertThat(cellsOf("\u0301")).containsExactly("◌\u0301");
        assertThat(cellsOf("x" + "\u0323\u0301".repeat(100_000) + "y"))
                .hasSize(2)
                .allMatch(cell -> cell.length() <= 32);
    }

    @Test
    void theStatusBarKeepsItsRightSideWhole() {
        put(4, 2, "x");
        game.paint(
                (w, canvas) -> canvas.statusBar("a long title", Color.CYAN, "F:" + canvas.frameNumber(), Color.YELLOW));

        Frame frame = game.draw(7);

        assertThat(frame.lines().get(2)).isEqualTo("a lo F:7");
        assertThat(List.of(frame.foreground(0, 2), frame.foreground(7, 2))).containsExactly(Color.CYAN, Color.YELLOW);
    }

    @Test
    void aShapeIsHalfBlocksBetweenTheGlyphsBelowAndAboveIt() {
        world.spawn(new Position(2.5f, 0.75f), Box.filled(4, 1.5f, Color.rgb(0x0000FF)));
        put(1, 1, Sprite.of("u", Color.RED).withLayer(-1));
        put(3, 1, Sprite.of("@", Color.RED).withLayer(1));

        Frame frame = game.draw(1);

        assertThat(frame.lines()).containsExactly(" ▄▄▄▄   ", " ██@█   ", "        ");
        assertThat(List.of(frame.foreground(1, 0), frame.background(1, 0), frame.background(3, 1)))
                .containsExactly(Color.rgb(0x0000FF), Color.DEFAULT, Color.rgb(0x0000FF));
    }

    @Test
    void aScreenOfPixelsKeepsItsProportionsInTheMiddleOfTheTerminal() {
        game.pixels(480, 480);
        world.spawn(new Position(240, 240), Box.filled(200, 200, Color.RED));
        put(5, 5, "hi");

        List<String> lines = game.draw(1).lines();

        assertThat(lines.stream().filter(line -> line.contains("█")))
                .hasSize(10)
                .containsOnly(" ".repeat(30) + "█".repeat(20) + " ".repeat(30));
        assertThat(lines.get(0).indexOf("hi")).isEqualTo(16);
    }

    @Test
    void aCameraCentresFollowsAndZooms() {
        Entity hero = put(100, 50, "@");
        put(101, 50, "k");
        Entity camera = world.spawn(Position.ORIGIN, new Camera(1), new Follow(hero, 1));
        game.paint((w, canvas) -> {
            canvas.useCamera(false);
            canvas.draw(Position.ORIGIN, Sprite.of("*", Color.RED));
        });
        game.tick();
        assertThat(game.draw(1).lines()).containsExactly("*       ", "    @k  ", "        ");

        world.set(camera, new Camera(3));
        assertThat(game.draw(1).lines().get(1)).isEqualTo("    @  k");
    }

    @Test
    void aCameraLimitKeepsTheViewInsideAndCentresWhatIsTooSmall() {
        put(100, 50, "@");
        Entity camera = world.spawn(new Position(100, 7), new Camera(1), new CameraLimit(new Position(110, 50), 20, 1));
        assertThat(game.draw(1).lines()).containsExactly("        ", "@       ", "        ");

        put(112, 50, "k");
        world.set(camera, new Position(110, 7));
        assertThat(game.draw(1).lines().get(1)).isEqualTo("      k ");
    }

    @Test
    void aFaintShapeTintsTheCellsOfGlyphsAndLeavesThemLegible() {
        put(0, 0, Sprite.of("hello", Color.RED).withBackground(Color.rgb(0x0000C8)));
        world.spawn(new Position(2, 0), Box.filled(5, 1, Color.rgb(0xC80000)).withLayer(1), new Opacity(0.25f));

        Frame frame = game.draw(1);

        assertThat(frame.lines().get(0)).isEqualTo("hello   ");
        assertThat(frame.background(0, 0)).isEqualTo(Color.rgb(0x320096));
    }

    @Test
    void aMirroredBoxAndAnEndlessFloorAreDrawn() {
        world.spawn(new Position(1, 0), Box.filled(1, 1, Color.RED), new Scale(-1));
        world.spawn(new Position(0, 2), Box.filled(1e9f, 1, Color.RED));

        assertThat(game.draw(1).lines()).containsExactly(" █      ", "        ", "████████");
    }

    @Test
    void aGlyphFadesTowardsTheBackground() {
        game.background(Color.rgb(0));
        world.set(put(0, 0, Sprite.of("a", Color.rgb(0xC8C8C8))), new Opacity(0.5f));
        world.set(put(1, 0, "b"), new Opacity(0));

        Frame frame = game.draw(1);

        assertThat(frame.lines().get(0)).startsWith("a ");
        assertThat(frame.foreground(0, 0)).isEqualTo(Color.rgb(0x646464));
    }

    @Test
    void drawingLeavesTheHashAlone() {
        put(1, 1, "@");
        long before = game.hash();
        game.draw(1);

        assertThat(game.hash()).isEqualTo(before);
    }

    @Test
    void coloursKnowTheirValuesAndRefuseImpossibleOnes() {
        assertThat(Stream.of(Color.palette(196), Color.palette(67), Color.palette(244), Color.rgb(0x0B845B))
                        .map(Color::toRgb))
                .containsExactly(0xFF0000, 0x5F87AF, 0x808080, 0x0B845B);
        assertThat(Color.rgb(0x0B845B)).hasToString("#0b845b");
        assertThatThrownBy(() -> Color.palette(256)).hasMessageContaining("0 to 255");
        assertThatThrownBy(() -> Color.rgb(0xFF000000)).hasMessageContaining("0xFFFFFF");
        assertThatThrownBy(() -> new Color(0xFF0000)).hasMessageContaining("Color.rgb");
    }
}
