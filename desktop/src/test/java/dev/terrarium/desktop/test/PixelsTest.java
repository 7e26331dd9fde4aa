package dev.terrarium.desktop.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.IntGrid;
import dev.terrarium.engine.Box;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.Circle;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Line;
import dev.terrarium.engine.Opacity;
import dev.terrarium.engine.Picture;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Scale;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.TileMap;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.Moment;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the window's painter paints. */
class PixelsTest extends Easel {
    @Test
    void boxesAndLinesStackByLayerWhateverTheirOrder() {
        world.spawn(new Position(3, 3), Box.outlined(6, 4, RED, 1).withLayer(300));
        world.spawn(new Position(5, 1), Box.filled(4, 4, BLUE).withLayer(-70_000));
        world.spawn(new Position(-1e6f, 2.5f), Line.of(2e6f, 0, Color.rgb(0x00FF00)));

        assertThat(picture()).containsExactly("...BBBB.", "RRRRRRB.", "RGGGGRGG", "R....R..", "RRRRRR..", "........");
    }

    @ParameterizedTest
    @CsvSource({"10, 0, 1", "10, 2, 1", "10, 2, 3", "40, 0, 2", "40, 5, 2"})
    void aCircleCoversItsTrueAreaAtAnyScale(float radius, float stroke, int scale) {
        game.pixels(100, 100);
        world.spawn(new Position(50, 50), new Circle(radius, RED, stroke, 0));
        double hole = stroke == 0 ? 0 : radius - stroke;

        assertThat(redArea(scale) / (Math.PI * (radius * radius - hole * hole))).isBetween(0.98, 1.02);
    }

    @Test
    void aSlantedLineCoversItsLengthTimesItsWidth() {
        game.pixels(100, 100);
        world.spawn(new Position(80, 10), Line.of(-60, 80, RED).withStroke(4));

        assertThat(redArea(1) / (100 * 4 + Math.PI * 4)).isBetween(0.98, 1.02);
    }

    @Test
    void picturesAreCutFlippedTintedAndScaled() {
        world.spawn(new Position(1, 1), Picture.of(SHEET, 0));
        world.spawn(new Position(4, 1), Picture.of(SHEET, 0).withFlip(true, true));
        world.spawn(new Position(7, 1), Picture.of(SHEET, 1).withTint(BLUE));
        world.spawn(new Position(2, 4), Picture.of(SHEET, 0), new Scale(2));
        world.spawn(new Position(6, 4), Picture.of(SHEET, 1), new Opacity(0.5f));

        assertThat(picture()).containsExactly("RG..B.BB", "B..GR.BB", "RRGG....", "RRGG.++.", "BB...++.", "BB......");
        assertThat(paint(1).getRGB(5, 3)).isEqualTo(0xFF808080);
    }

    @Test
    void aReducedPictureIsAveragedWithoutItsClearPixels() {
        world.spawn(new Position(0.5f, 0.5f), Picture.of(SHEET, 0).withSize(1, 1));

        assertThat(paint(1).getRGB(0, 0)).isEqualTo(0xFF3F3F3F);
    }

    @Test
    void onlyWhatTheCameraSeesReachesTheDrawList() {
        world.spawn(
                new Position(1, 1),
                TileMap.of(SHEET, IntGrid.of(1000, 1000, (x, y) -> x == 500 ? -1 : y == 500 ? 0 : 1)));
        world.spawnBatch(1000, new Position(0, 0), Circle.filled(5, RED));
        world.spawn(new Position(1000, 1001), new Camera(1));

        assertThat(picture()).containsExactly("WWWW..WW", "WWWW..WW", "RGRG..RG", "B.B...B.", "WWWW..WW", "WWWW..WW");
        assertThat(Host.of(game).drawing().draw(Moment.still(1)).marks.size()).isEqualTo(9);
    }

    @Test
    void impossibleShapesAreLeftOutAndHugeOnesAreClipped() {
        for (float bad : new float[] {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY}) {
            world.spawn(
                    new Position(bad, 1),
                    Box.filled(9, 9, RED),
                    Circle.filled(9, RED),
                    Line.of(9, 9, RED),
                    Picture.of(SHEET, 1),
                    TileMap.of(SHEET, IntGrid.of(2, 2, (x, y) -> 1)));
            world.spawn(
                    new Position(1, 1),
                    Box.filled(bad, 9, RED),
                    Circle.filled(bad, RED),
                    Line.of(bad, 9, RED),
                    Picture.of(SHEET, 1).withSize(bad, 9));
        }
        world.spawn(new Position(4, 3), Circle.filled(4e6f, BLUE).withLayer(-1), Box.outlined(4e6f, 4e6f, RED, 1));

        assertThat(picture()).containsOnly("BBBBBBBB");
    }

    @Test
    void cellsAreDrawnInTheBuiltInFontAndLinesMeet() {
        game.cells(3, 1).paint((w, canvas) -> {
            canvas.text(0, 0, "┌─", RED);
            canvas.text(2, 0, "é", RED, BLUE);
        });

        assertThat(picture())
                .containsExactly(
                        "............BBBBBB",
                        "............BBBRBB",
                        "............BBRBBB",
                        "............BBBBBB",
                        "............BRRRBB",
                        "..RRRRRRRRRRRBBBRB",
                        "..R.........RRRRRB",
                        "..R.........RBBBBB",
                        "..R.........BRRRRB",
                        "..R.........BBBBBB",
                        "..R.........BBBBBB",
                        "..R.........BBBBBB");
    }

    @Test
    void linesStillMeetWhereTheScreenIsNoWholeNumberOfCells() {
        game.pixels(64, 12).paint((w, canvas) -> canvas.text(0, 0, "─".repeat(canvas.columns()), RED));

        assertThat(paint(3).getRGB(0, 16, 192, 1, null, 0, 192)).containsOnly(0xFFFF0000);
    }

    @Test
    void everyPrintableAsciiCharacterLooksDifferent() {
        Entity glyph = game.cells(1, 1).world().spawn(Position.ORIGIN);

        assertThat(IntStream.concat(IntStream.rangeClosed(' ', '~'), "Ж═║╔╭┼▀▌▃█".chars())
                        .mapToObj(code -> {
                            world.set(glyph, Sprite.of(Character.toString(code), RED));
                            return picture();
                        }))
                .doesNotHaveDuplicates();
    }
}
