package dev.terrarium.engine.level;

import dev.terrarium.ecs.IntGrid;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.Tile;
import dev.terrarium.engine.level.data.LevelData;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a text map: a line for each row, and a character for each cell. */
final class TextMap {
    private TextMap() {}

    static LevelData parse(String name, String text) {
        if (text.length() > 2 * LevelData.MOST_CELLS) {
            throw tooLarge(name);
        }
        String plain = Normalizer.normalize(
                text.replace("\uFEFF", "")
                        .replace("\uFE0F", "")
                        .replace("\uFE0E", "")
                        .replace('\u00A0', ' '),
                Normalizer.Form.NFC);
        List<String> lines = Arrays.stream(
                        plain.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1))
                .map(String::stripTrailing)
                .toList();
        int first = 0;
        int end = lines.size();
        while (end > 0 && lines.get(end - 1).isEmpty()) {
            end--;
        }
        while (first < end && lines.get(first).isEmpty()) {
            first++;
        }
        int width = lines.stream()
                .mapToInt(line -> line.codePointCount(0, line.length()))
                .max()
                .orElse(0);
        if (width == 0) {
            throw new FileException(name, "it is empty.");
        }
        if ((long) width * (end - first) > LevelData.MOST_CELLS) {
            throw tooLarge(name);
        }
        Map<Integer, Integer> positions = new HashMap<>();
        List<LevelData.Kind> palette = new ArrayList<>();
        int[] cells = new int[width * (end - first)];
        Arrays.fill(cells, -1);
        for (int row = first; row < end; row++) {
            int[] glyphs = lines.get(row).codePoints().toArray();
            for (int column = 0; column < glyphs.length; column++) {
                if (glyphs[column] != ' ' && !positions.containsKey(glyphs[column])) {
                    positions.put(glyphs[column], palette.size());
                    palette.add(kindOf(glyphs[column], name + ":" + (row + 1) + ":" + (column + 1)));
                }
                cells[(row - first) * width + column] = positions.getOrDefault(glyphs[column], -1);
            }
        }
        IntGrid grid = IntGrid.of(width, end - first, (x, y) -> cells[y * width + x]);
        return new LevelData(
                name,
                new LevelData.Area(0, 0, width, grid.height()),
                1,
                1,
                true,
                Color.NONE,
                Map.of(),
                List.of(new LevelData.Grid(LevelData.Style.PLAIN, 0, 0, grid, palette, false, false)),
                Map.of());
    }

    private static FileException tooLarge(String name) {
        return new FileException(name, "it has more than the limit of " + LevelData.MOST_CELLS + " cells.");
    }

    private static LevelData.Kind kindOf(int code, String place) {
        if (code == '\t') {
            throw new FileException(place, "a tab could stand for any number of cells. Use spaces.");
        }
        if (code == '\uFFFD' || Character.isISOControl(code)) {
            throw new FileException(place, "this is not text in UTF-8. Save the map with that encoding.");
        }
        if (code == '\u200D' || Character.getType(code) == Character.NON_SPACING_MARK) {
            throw new FileException(
                    place, "this mark joins the character before it, and a cell holds only one. Use a simpler glyph.");
        }
        String glyph = String.valueOf(Character.toChars(code));
        return new LevelData.Kind(
                Optional.of(new Tile.Glyph(glyph, Color.DEFAULT, Color.NONE)), glyph, "", Map.of(), place);
    }
}
