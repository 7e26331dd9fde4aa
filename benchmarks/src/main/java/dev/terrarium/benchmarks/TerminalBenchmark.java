package dev.terrarium.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.TextCharacter;
import com.googlecode.lanterna.TextColor;
import com.googlecode.lanterna.screen.Screen.RefreshType;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.ansi.ANSITerminal;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Frame;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Size;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.terminal.output.ColorDepth;
import dev.terrarium.terminal.output.Screen;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * A 200 by 60 frame, from drawing it to its bytes: 500 moving glyphs, or every cell in a new 24-bit colour. Lanterna's
 * characters are made beforehand, and it erases only the cells that it drew.
 */
public class TerminalBenchmark extends Defaults {
    private static final int COLUMNS = 200;
    private static final int ROWS = 60;
    private static final int GLYPHS = 500;
    private static final int SHADES = 256;

    @Param({"false", "true"})
    public boolean repaint;

    private final Color[] colors = new Color[SHADES];
    private final TextCharacter[] characters = new TextCharacter[SHADES];
    private final Game game = new Game(0).cells(COLUMNS, ROWS).paint((world, canvas) -> paint(canvas));
    private final Screen ours = new Screen(new Size(COLUMNS, ROWS), ColorDepth.RGB);
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();
    private @Nullable TerminalScreen theirs;
    private int ourFrame;
    private int theirFrame;

    @Setup
    public void open() throws IOException {
        for (int shade = 0; shade < SHADES; shade++) {
            colors[shade] = repaint ? Color.rgb(shade * 0x01_0305 & 0xFF_FFFF) : Color.palette(1 + shade % 7);
        }
        for (int shade = 0; shade < SHADES; shade++) {
            characters[shade] = TextCharacter.fromCharacter(
                    '@', theirs(colors[shade]), repaint ? theirs(colors[SHADES - 1 - shade]) : TextColor.ANSI.DEFAULT)[
                    0];
        }
        theirs = new TerminalScreen(new ANSITerminal(InputStream.nullInputStream(), written, UTF_8) {
            @Override
            protected TerminalSize findTerminalSize() {
                return new TerminalSize(COLUMNS, ROWS);
            }
        });
        theirs.setCursorPosition((TerminalPosition) null);
        theirs.startScreen();
    }

    @SuppressWarnings("EnumOrdinal") // Lanterna declares its colours in the palette's order.
    private static TextColor theirs(Color color) {
        int rgb = color.toRgb();
        return color.isRgb()
                ? new TextColor.RGB(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF)
                : TextColor.ANSI.values()[color.paletteIndex()];
    }

    private int drawn() {
        return repaint ? COLUMNS * ROWS : GLYPHS;
    }

    private int cellOf(int glyph, int frame) {
        return repaint
                ? glyph
                : (glyph * 7919 + frame % (COLUMNS * ROWS) * (glyph % 2 == 0 ? 1 : COLUMNS + 1)) % (COLUMNS * ROWS);
    }

    private int shadeOf(int glyph, int frame) {
        return (repaint ? glyph + frame : glyph) & (SHADES - 1);
    }

    private void paint(Canvas canvas) {
        for (int glyph = 0; glyph < drawn(); glyph++) {
            int cell = cellOf(glyph, ourFrame);
            int shade = shadeOf(glyph, ourFrame);
            canvas.text(
                    cell % COLUMNS,
                    cell / COLUMNS,
                    "@",
                    colors[shade],
                    repaint ? colors[SHADES - 1 - shade] : Color.NONE);
        }
    }

    @Benchmark
    public int terrarium() {
        ourFrame++;
        return ours.update(Host.of(game).drawing().drawCells(Moment.still(ourFrame), COLUMNS, ROWS))
                .remaining();
    }

    @Benchmark
    public int lanterna() throws IOException {
        return lanterna(RefreshType.DELTA);
    }

    @Benchmark
    public int lanternaComplete() throws IOException {
        return lanterna(RefreshType.COMPLETE);
    }

    private int lanterna(RefreshType refresh) throws IOException {
        TerminalScreen screen = requireNonNull(theirs);
        for (int glyph = 0; !repaint && glyph < GLYPHS; glyph++) {
            int cell = cellOf(glyph, theirFrame);
            screen.setCharacter(cell % COLUMNS, cell / COLUMNS, TextCharacter.DEFAULT_CHARACTER);
        }
        theirFrame++;
        for (int glyph = 0; glyph < drawn(); glyph++) {
            int cell = cellOf(glyph, theirFrame);
            screen.setCharacter(cell % COLUMNS, cell / COLUMNS, characters[shadeOf(glyph, theirFrame)]);
        }
        written.reset();
        screen.refresh(refresh);
        return written.size();
    }

    List<String> ourCells() {
        Frame frame = game.draw(ourFrame);
        return IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(cell -> frame.glyph(cell % COLUMNS, cell / COLUMNS).isBlank()
                        ? ""
                        : theirs(frame.foreground(cell % COLUMNS, cell / COLUMNS))
                                .toString())
                .toList();
    }

    List<String> theirCells() {
        return IntStream.range(0, COLUMNS * ROWS)
                .mapToObj(cell -> requireNonNull(theirs).getFrontCharacter(cell % COLUMNS, cell / COLUMNS))
                .map(shown -> shown.is(' ') ? "" : shown.getForegroundColor().toString())
                .toList();
    }
}
