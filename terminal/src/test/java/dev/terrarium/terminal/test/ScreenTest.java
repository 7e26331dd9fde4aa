package dev.terrarium.terminal.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.terminal.output.ColorDepth;
import dev.terrarium.terminal.output.Screen;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ScreenTest {
    private static final String CLEAR = "^[m^[2J";

    private final Screen screen = new Screen(new Size(80, 24), ColorDepth.RGB);

    /** What the screen sends for a frame, with ^ for Escape. */
    private static String send(Screen screen, Consumer<Canvas> drawing) {
        CellGrid frame = Host.of(new Game(0).cells(20, 4).paint((world, canvas) -> drawing.accept(canvas)))
                .drawing()
                .drawCells(Moment.still(1), 80, 24);
        return StandardCharsets.UTF_8.decode(screen.update(frame)).toString().replace('\033', '^');
    }

    private String send(Consumer<Canvas> drawing) {
        return send(screen, drawing);
    }

    private static String sgrAt(ColorDepth depth, Color foreground, Color background) {
        return send(new Screen(new Size(80, 24), depth), canvas -> canvas.text(0, 0, "x", foreground, background))
                .replace(CLEAR + "^[1H", "");
    }

    @Test
    void onlyChangedCellsAreSentAndAnUnchangedFrameIsNothing() {
        screen.useSynchronizedOutput();
        assertThat(send(canvas -> canvas.text(2, 1, "hello", Color.DEFAULT)))
                .isEqualTo("^[?2026h" + CLEAR + "^[2;3Hhello^[?2026l");
        assertThat(send(canvas -> canvas.text(2, 1, "hello", Color.DEFAULT))).isEmpty();
        assertThat(send(canvas -> canvas.text(2, 1, "hallo", Color.DEFAULT))).isEqualTo("^[?2026h^[2;4Ha^[?2026l");
    }

    @Test
    void theFirstChangedCellHasItsColourAndBlackIsSent() {
        assertThat(sgrAt(ColorDepth.RGB, Color.BRIGHT_GREEN, Color.NONE)).isEqualTo("^[92mx");
        assertThat(sgrAt(ColorDepth.RGB, Color.DEFAULT, Color.BLACK)).isEqualTo("^[40mx");
    }

    @Test
    void theCursorAndTheColoursMoveByTheShortestWay() {
        assertThat(send(canvas -> {
                    canvas.text(0, 0, "a  b       c", Color.RED);
                    canvas.text(0, 1, "d", Color.RED);
                    canvas.text(1, 2, "e", Color.RED, Color.BLUE);
                    canvas.text(2, 2, "f", Color.DEFAULT);
                }))
                .isEqualTo(CLEAR + "^[1H^[31ma  b^[7Cc\r\nd^[B^[44me^[mf");
    }

    @Test
    void coloursStepDownToWhatTheTerminalHas() {
        Color brick = Color.rgb(0xB74843);
        Color grey = Color.palette(240);

        assertThat(sgrAt(ColorDepth.of(1 << 24), brick, grey)).isEqualTo("^[38;2;183;72;67;48;5;240mx");
        assertThat(sgrAt(ColorDepth.of(256), brick, Color.rgb(0x585858))).isEqualTo("^[38;5;131;48;5;240mx");
        assertThat(sgrAt(ColorDepth.of(8), brick, grey)).isEqualTo("^[31;100mx");
        assertThat(sgrAt(ColorDepth.of(0), brick, grey)).isEqualTo("x");
    }

    @Test
    void eachFixedPaletteColourIsItsOwnNearest() {
        for (int index = 16; index < 256; index++) {
            assertThat(sgrAt(ColorDepth.PALETTE, Color.rgb(Color.palette(index).toRgb()), Color.NONE))
                    .isEqualTo("^[38;5;" + index + "mx");
        }
    }

    @Test
    void anyResizeRepaintsAllThatFits() {
        Consumer<Canvas> drawing = canvas -> canvas.text(0, 0, "漢x", Color.DEFAULT);
        List<String> sent = new ArrayList<>(List.of(send(drawing)));
        for (Size size : List.of(new Size(80, 24), new Size(80, 0), new Size(1, 1), new Size(2, 1), new Size(80, 24))) {
            screen.reset(size);
            sent.add(send(drawing));
        }

        String whole = CLEAR + "^[1H漢x";
        assertThat(sent).containsExactly(whole, whole, CLEAR, CLEAR, CLEAR + "^[1H漢", whole);
    }
}
