package dev.terrarium.levels.test;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.desktop.Assets;
import dev.terrarium.engine.Clips;
import dev.terrarium.engine.FileException;
import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.SpriteSheet;
import dev.terrarium.levels.Aseprite;
import dev.terrarium.support.Maps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AsepriteTest {
    private static final String WALK = "\"from\": 0, \"to\": 2, \"direction\": \"forward\"";

    @TempDir
    Path folder;

    private Clips read(String json) throws IOException {
        Maps.write(folder, "hero.json", json);
        return Aseprite.read(new GameFile(
                "cast/hero.json",
                name -> Assets.onDisk(folder.resolve(name.replace("cast/", ""))).bytes()));
    }

    /** The sample's frames last 100, 200 and 300 milliseconds. */
    private static String numbersOf(Clips.Clip clip) {
        return clip.frames().stream()
                .map(frame -> String.valueOf(frame.milliseconds() / 100 - 1))
                .collect(joining());
    }

    @Test
    void theImageIsNamedFromTheFilesFolder() throws IOException {
        assertThat(read(Maps.ASEPRITE).sheet()).isEqualTo(SpriteSheet.of("cast/art/sheet.png", 8, 10));
    }

    @Test
    void eachTagIsAClip() throws IOException {
        assertThat(read(Maps.ASEPRITE).all().keySet()).containsExactly("walk", "hit");
    }

    @Test
    void wholeTrimmedAndPaddedFramesKeepTheirPlacesAndDurations() throws IOException {
        assertThat(read(Maps.ASEPRITE).all().get("walk").frames())
                .containsExactly(
                        new Clips.Frame(0, 0, 8, 10, 0, 0, 100),
                        new Clips.Frame(8, 1, 5, 6, 2, 3, 200),
                        new Clips.Frame(13, 2, 9, 10, 0, 1, 300));
    }

    @Test
    void anArrayOfFramesGivesWhatAHashDoes() throws IOException {
        String array = Maps.ASEPRITE
                .replace("\"frames\": {", "\"frames\": [")
                .replace(" },\n \"meta\"", " ],\n \"meta\"")
                .replaceAll("(\"hero \\d+\"): \\{", "{ \"filename\": $1,");

        assertThat(read(array)).isEqualTo(read(Maps.ASEPRITE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "frame", "value"})
    void theFramesNamesDoNotMatterEvenIfAllAreAlike(String name) throws IOException {
        assertThat(read(Maps.ASEPRITE.replaceAll("hero \\d+", name))).isEqualTo(read(Maps.ASEPRITE));
    }

    @Test
    void windowsLineEndsAndAByteOrderMarkChangeNothing() throws IOException {
        assertThat(read("\uFEFF" + Maps.ASEPRITE.replace("\n", "\r\n"))).isEqualTo(read(Maps.ASEPRITE));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            forward,          0, 0, 012
            reverse,          0, 0, 210
            pingpong,         0, 0, 0121
            pingpong_reverse, 0, 0, 2101
            pingpong,         1, 0, 12
            pingpong,         2, 0, 2
            forward,          0, 1, 012
            reverse,          1, 2, 2121
            pingpong,         0, 1, 012
            pingpong,         0, 2, 01210
            pingpong_reverse, 0, 3, 2101210
            pingpong,         2, 3, 222
            """)
    void aTagPlaysInItsDirectionAndLoopsUnlessItCountsRepeats(String direction, int from, int repeats, String frames)
            throws IOException {
        String tag = "\"from\": " + from + ", \"to\": 2, \"direction\": \"" + direction + "\""
                + (repeats == 0 ? "" : ", \"repeat\": \"" + repeats + "\"");

        Clips.Clip clip = read(Maps.ASEPRITE.replace(WALK, tag)).all().get("walk");

        assertThat(numbersOf(clip)).isEqualTo(frames);
        assertThat(clip.loops()).isEqualTo(repeats == 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"other\"", "\"frameTags\": [], \"other\""})
    void aSheetWithNoTagsIsOneLoop(String noTags) throws IOException {
        Clips clips = read(Maps.ASEPRITE.replace("\"frameTags\"", noTags));

        assertThat(clips.all()).containsOnlyKeys("default");
        assertThat(numbersOf(clips.all().get("default"))).isEqualTo("012");
        assertThat(clips.all().get("default").loops()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "frames"         | "layers"                | 1  | not a sheet that Aseprite has exported
            "frames"         | "frames": [], "other"   | 1  | frames is empty
            "frames"         | "frames": [7], "other"  | 1  | has to be an object
            "meta"           | "other"                 | 1  | "meta" is missing
            "image"          | "other"                 | 9  | names no image
            sheet.png        | absent.png              | 9  | absent.png
            sheet.png        | things.tsj              | 9  | not an image
            "rotated": false | "rotated": true         | 2  | rotated frame
            "x": 13          | "x": 23                 | 6  | outside cast/art/sheet.png, which is 31x21
            "duration": 200  | "duration": 0           | 4  | duration "0" is not a whole number from 1
            "duration": 200  | "duration": 200,,       | 5  | not valid JSON
            10 }, "duration": 300 | 9 }, "duration": 1 | 6  | each sprite to its own sheet
            "to": 2          | "to": 3                 | 11 | "walk" ends at frame 3, but the last is 2
            "to": 1          | "to": 0                 | 12 | "0" is not a whole number from 1
            "forward"        | "sideways"              | 11 | "sideways" is none of
            "repeat": "2"    | "repeat": "-1"          | 12 | repeat "-1"
            "hit"            | "walk"                  | 12 | two tags are named "walk"
            """)
    void aMistakeIsNamedWithItsPlace(String good, String bad, int line, String cause) {
        assertThatThrownBy(() -> read(Maps.ASEPRITE.replace(good, bad)))
                .isInstanceOf(FileException.class)
                .hasMessageStartingWith("cast/hero.json:" + line + ":")
                .hasMessageContaining(cause);
    }

    @Test
    void aFileThatIsCutShortAnywhereIsRefused() {
        for (int length = 0; length < Maps.ASEPRITE.strip().length(); length += 7) {
            String start = Maps.ASEPRITE.substring(0, length);

            assertThatThrownBy(() -> read(start))
                    .isInstanceOf(FileException.class)
                    .hasMessageStartingWith("cast/hero.json");
        }
    }

    @Test
    void repeatsCannotFillTheMemory() {
        String tags = IntStream.range(0, 6)
                .mapToObj(name -> "{\"name\": \"" + name + "\", " + WALK + ", \"repeat\": \"65535\"},")
                .collect(joining());

        assertThatThrownBy(() -> read(Maps.ASEPRITE.replace("\"frameTags\": [", "\"frameTags\": [" + tags)))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("more than the limit of 1048576 frames");
    }
}
