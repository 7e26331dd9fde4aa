package dev.terrarium.testing;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.opentest4j.AssertionFailedError;

/** Compares frames as text. */
final class TextDiff {
    private TextDiff() {}

    static void require(List<String> expectedLines, List<String> actualLines) {
        List<String> expected = trimmed(expectedLines);
        List<String> actual = trimmed(actualLines);
        if (expected.equals(actual)) {
            return;
        }
        StringBuilder report =
                new StringBuilder("The frame differs. Rows with - were expected, and rows with + were drawn.\n");
        for (int row = 0; row < Math.max(expected.size(), actual.size()); row++) {
            String wanted = row < expected.size() ? expected.get(row) : "";
            String drawn = row < actual.size() ? actual.get(row) : "";
            String number = String.format(Locale.ROOT, "%3d ", row);
            if (wanted.equals(drawn)) {
                report.append(number).append("  ").append(drawn).append('\n');
            } else {
                report.append(number).append("- ").append(wanted).append('\n');
                report.append(number).append("+ ").append(drawn).append('\n');
                report.append("      ").append(carets(wanted, drawn)).append('\n');
            }
        }
        throw new AssertionFailedError(report.toString(), String.join("\n", expected), String.join("\n", actual));
    }

    private static List<String> trimmed(List<String> lines) {
        return String.join("\n", lines)
                .stripTrailing()
                .lines()
                .map(String::stripTrailing)
                .toList();
    }

    private static String carets(String wanted, String drawn) {
        int[] one = wanted.codePoints().toArray();
        int[] other = drawn.codePoints().toArray();
        return IntStream.range(0, Math.max(one.length, other.length))
                .mapToObj(i -> (i < one.length ? one[i] : ' ') == (i < other.length ? other[i] : ' ') ? " " : "^")
                .collect(Collectors.joining())
                .stripTrailing();
    }
}
