package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.engine.Align;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.Text;
import dev.terrarium.engine.Vec2;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextInCellsTest {
    private final Game game = new Game(0).cells(12, 4);

    private List<String> show(float x, float y, Text text) {
        game.world().spawn(new Position(x, y), text);
        return game.draw(1).lines().stream().map(String::stripTrailing).toList();
    }

    private static Text plain(String text) {
        return Text.of(text, Color.WHITE).withAlign(Align.TOP_LEFT);
    }

    @Test
    void linesBreakAtSpacesAndInsideAWordThatIsTooLong() {
        assertThat(show(0, 0, plain("a few immeasurable").withWrap(7)))
                .containsExactly("a few", "immeasu", "rable", "");
    }

    @Test
    void everyKindOfLineEndIsOneAndBlankLinesStay() {
        assertThat(show(0, 0, plain("a\r\n\rb\nc"))).containsExactly("a", "", "b", "c");
    }

    @Test
    void eachLineIsAligned() {
        assertThat(show(11, 3, plain("one\nthree").withAlign(Align.BOTTOM_RIGHT)))
                .containsExactly("", "", "         one", "       three");
    }

    @Test
    void aWordStaysWholeAcrossRuns() {
        assertThat(show(0, 0, plain("go bi").then("g", Color.RED).withWrap(5))).startsWith("go", "big");
    }

    @Test
    void wideCharactersTakeTwoCellsAndAFullStopStartsNoLine() {
        assertThat(show(0, 0, plain("漢字漢。").withWrap(6))).startsWith("漢字", "漢。");
    }

    @Test
    void spacesHideWhatLiesUnderThem() {
        game.world().spawn(Position.ORIGIN, Sprite.of("#######", Color.RED).withLayer(-1));
        assertThat(show(0, 0, plain("a  b"))).startsWith("a  b###");
    }

    @Test
    void controlCharactersNeverReachACell() {
        assertThat(show(0, 0, plain("a\033[2Jb")).get(0)).doesNotContain("\033").contains("[2Jb");
    }

    @Test
    void aSizeIsInCells() {
        List<Vec2> sizes = new ArrayList<>();
        game.paint((world, canvas) ->
                        sizes.add(canvas.sizeOf(plain("one two three").withWrap(8))))
                .draw(1);
        assertThat(sizes).containsExactly(new Vec2(7, 2));
    }
}
