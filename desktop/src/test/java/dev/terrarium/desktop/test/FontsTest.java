package dev.terrarium.desktop.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.terrarium.desktop.Assets;
import dev.terrarium.ecs.Entity;
import dev.terrarium.engine.Align;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Text;
import dev.terrarium.engine.Vec2;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FontsTest extends Easel {
    private static final Text HELLO = Text.of("Hello", RED).withSize(20);

    @BeforeEach
    void enlarge() {
        game.pixels(300, 200);
    }

    private Rectangle inkOf(Text text) {
        Entity entity = world.spawn(new Position(150, 100), text);
        BufferedImage image = paint(1);
        world.despawn(entity);
        Rectangle ink = new Rectangle(-1, -1);
        for (int at = 0; at < 300 * 200; at++) {
            if ((image.getRGB(at % 300, at / 300) & 0xFFFFFF) != 0) {
                ink.add(new Rectangle(at % 300, at / 300, 1, 1));
            }
        }
        return ink;
    }

    private Vec2 sizeOf(Text text) {
        List<Vec2> sizes = new ArrayList<>();
        game.paint((all, canvas) -> sizes.add(canvas.sizeOf(text)));
        paint(1);
        return sizes.get(0);
    }

    private List<String> pictureOf(Text text) {
        world.query(Text.class).despawnAll();
        world.spawn(new Position(150, 100), text);
        return picture();
    }

    @ParameterizedTest
    @ValueSource(floats = {9, 20, 37.5f, 110})
    void theInkIsAsWideAsItsMeasure(float size) {
        Vec2 measure = sizeOf(HELLO.withSize(size));
        assertThat((double) inkOf(HELLO.withSize(size)).width).isCloseTo(measure.x(), within(size / 6.0 + 1));
        assertThat(measure.y()).isEqualTo(size * 1.25f);
    }

    @Test
    void anAlignmentPutsThatCornerAtThePosition() {
        Rectangle topLeft = inkOf(HELLO.withAlign(Align.TOP_LEFT));
        Rectangle bottomRight = inkOf(HELLO.withAlign(Align.BOTTOM_RIGHT));
        assertThat(List.of(topLeft.x - 150, topLeft.y - 100)).allMatch(gap -> gap >= 0 && gap <= 6);
        assertThat(List.of(150 - bottomRight.getMaxX(), 100 - bottomRight.getMaxY()))
                .allMatch(gap -> gap >= 0 && gap <= 6);
        assertThat(inkOf(HELLO).getCenterX()).isCloseTo(150, within(2.0));
    }

    @Test
    void textWrapsWithinItsWidthAndNotAtItsOwn() {
        Text words = Text.of("one two three four", RED).withSize(20);
        assertThat(sizeOf(words.withWrap(sizeOf(words).x())).y()).isEqualTo(25);
        assertThat(sizeOf(words.withWrap(100)).y()).isEqualTo(50);
        assertThat(inkOf(words.withWrap(100)).width).isBetween(80, 100);
    }

    @Test
    void eachRunHasItsColour() {
        assertThat(pictureOf(Text.of("I", RED).then("I", BLUE).withSize(80)).get(100))
                .matches("[.+]+R+[.+]+B+[.+]+");
    }

    @Test
    void textInTheWorldGrowsWithTheCamerasZoom() {
        int plain = inkOf(HELLO).width;
        world.spawn(new Position(150, 100), new Camera(3));
        assertThat(inkOf(HELLO).width).isCloseTo(3 * plain, within(6));
    }

    @Test
    void aFontComesFromAnAsset(@TempDir Path folder) throws IOException {
        try (InputStream font = Assets.class.getResourceAsStream("Inter-Bold.otf")) {
            Files.copy(font, folder.resolve("own.otf"));
        }
        game.install(Assets.folder(folder));
        assertThat(pictureOf(HELLO.withFont("own.otf")))
                .isEqualTo(pictureOf(HELLO.bold()))
                .isNotEqualTo(pictureOf(HELLO));
    }

    @Test
    void aFileThatIsNoFontIsNamed() {
        assertThatThrownBy(() -> pictureOf(HELLO.withFont("sheet.png")))
                .hasMessageContainingAll("sheet.png", "not a TrueType or OpenType font");
        assertThatThrownBy(() -> pictureOf(HELLO.withFont("absent.ttf"))).hasMessageContaining("absent.ttf");
    }

    @Test
    void aScriptThatTheFontLacksComesFromTheMachinesFonts() {
        assumeTrue(
                "true".equals(System.getenv("CI")) || new Font(Font.SANS_SERIF, Font.PLAIN, 1).canDisplay('漢'),
                "no font has Chinese");
        // Two characters that no font had would be the same empty box.
        assertThat(pictureOf(Text.of("漢", RED).withSize(40)))
                .isNotEqualTo(pictureOf(Text.of("字", RED).withSize(40)));
    }
}
