package dev.terrarium.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/**
 * Text that has been broken into lines, and those into pieces. A piece is a word, a digit or a wide character. A font engine shapes each
 * piece as a whole, so kerning and joined scripts work, and a changing number needs only ten pieces.
 */
public final class Paragraph {
    /** {@code run} tells which of the given texts it is from, and {@code x} how far it is from the start of its line. */
    public record Piece(String text, int run, int line, float x, float width) {}

    /** It bounds the image of a piece. */
    private static final int MOST_GLYPHS_IN_A_PIECE = 20;

    private static final Pattern LINE_END = Pattern.compile("\r\n|[\r\n]");

    private final List<Piece> pieces = new ArrayList<>();
    private final List<Float> lineWidths = new ArrayList<>();
    private final ToDoubleFunction<String> measure;
    private final float room;

    /** The pieces that have to stay on one line, and the glyphs of the next. */
    private final List<Piece> word = new ArrayList<>();

    private final List<String> glyphs = new ArrayList<>();
    private int firstOfLine;
    private float lineEnd;
    private float gap;
    private float width;

    /** Lines are broken at spaces to fit into {@code room}, and inside a word that is wider than that. */
    public Paragraph(List<String> runs, Glyphs splitter, ToDoubleFunction<String> measure, float room) {
        this.measure = measure;
        this.room = room;
        for (int run = 0; run < runs.size(); run++) {
            String[] lines = LINE_END.split(runs.get(run).replace('\t', ' '), -1);
            for (int line = 0; line < lines.length; line++) {
                if (line > 0) {
                    endWord();
                    endLine();
                }
                add(splitter.of(lines[line]), run);
            }
        }
        endWord();
        endLine();
    }

    private void add(List<Glyph> text, int run) {
        for (Glyph glyph : text) {
            boolean standsAlone = glyph.wide()
                    || (glyph.text().charAt(0) >= '0' && glyph.text().charAt(0) <= '9');
            if (standsAlone || glyph.text().equals(" ") || glyphs.size() == MOST_GLYPHS_IN_A_PIECE) {
                endPiece(run);
            }
            if (glyph.text().equals(" ")) {
                endWord();
                gap += (float) measure.applyAsDouble(" ");
                continue;
            }
            if (glyph.wide() && !isClosingMark(glyph.text())) {
                endWord();
            }
            glyphs.add(glyph.text());
            if (standsAlone) {
                endPiece(run);
            }
        }
        endPiece(run);
    }

    /** Chinese and Japanese may be broken anywhere but before these. */
    private static boolean isClosingMark(String glyph) {
        return "、。，．！？）」』】".contains(glyph);
    }

    private void endPiece(int run) {
        while (!glyphs.isEmpty()) {
            int count = glyphs.size();
            while (count > 1 && measure.applyAsDouble(String.join("", glyphs.subList(0, count))) > room) {
                count--;
            }
            String text = String.join("", glyphs.subList(0, count));
            glyphs.subList(0, count).clear();
            word.add(new Piece(text, run, 0, 0, (float) measure.applyAsDouble(text)));
        }
    }

    private void endWord() {
        float whole = (float) word.stream().mapToDouble(Piece::width).sum();
        for (int i = 0; i < word.size(); i++) {
            Piece piece = word.get(i);
            if (pieces.size() > firstOfLine && lineEnd + gap + (i == 0 ? whole : piece.width()) > room) {
                endLine();
            }
            pieces.add(new Piece(piece.text(), piece.run(), lineWidths.size(), lineEnd + gap, piece.width()));
            lineEnd += gap + piece.width();
            gap = 0;
        }
        word.clear();
    }

    private void endLine() {
        mirrorRightToLeft(pieces.subList(firstOfLine, pieces.size()));
        lineWidths.add(lineEnd);
        width = Math.max(width, lineEnd);
        firstOfLine = pieces.size();
        lineEnd = 0;
        gap = 0;
    }

    /** Neighbouring words of Hebrew or Arabic swap places. */
    private static void mirrorRightToLeft(List<Piece> line) {
        for (int first = 0, end = 0; first < line.size(); first = Math.max(end, first + 1)) {
            for (end = first; end < line.size() && isRightToLeft(line.get(end).text()); ) {
                end++;
            }
            if (end > first + 1) {
                float span = line.get(first).x()
                        + line.get(end - 1).x()
                        + line.get(end - 1).width();
                for (int i = first; i < end; i++) {
                    Piece piece = line.get(i);
                    line.set(
                            i,
                            new Piece(
                                    piece.text(),
                                    piece.run(),
                                    piece.line(),
                                    span - piece.x() - piece.width(),
                                    piece.width()));
                }
            }
        }
    }

    private static boolean isRightToLeft(String text) {
        return text.chars().anyMatch(each -> each >= 0x590 && each <= 0x8FF);
    }

    public List<Piece> pieces() {
        return pieces;
    }

    public int lines() {
        return lineWidths.size();
    }

    public float widthOf(int line) {
        return lineWidths.get(line);
    }

    /** That of the longest line. */
    public float width() {
        return width;
    }
}
