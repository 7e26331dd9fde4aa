package dev.terrarium.desktop.test;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.desktop.Assets;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Frame;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Picture;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.SpriteSheet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransparentPngTest {
    private static final Color GROUND = Color.rgb(0x00FF00);

    @TempDir
    Path folder;

    private final ByteArrayOutputStream png = new ByteArrayOutputStream();

    private void chunk(String type, String hex) {
        byte[] body = HexFormat.of().parseHex(HexFormat.of().formatHex(type.getBytes(US_ASCII)) + hex);
        CRC32 checksum = new CRC32();
        checksum.update(body);
        png.writeBytes(ByteBuffer.allocate(body.length + 8)
                .putInt(body.length - 4)
                .put(body)
                .putInt((int) checksum.getValue())
                .array());
    }

    /** Each image is a row of two pixels, and the first has the colour that is marked as transparent. Type 0 is grey, 2 is RGB, and 3 has a palette. */
    @ParameterizedTest
    @CsvSource({
        "0, 1,  0001,         80,                       000000",
        "0, 1,  0000,         40,                       ffffff",
        "0, 2,  0003,         d0,                       555555",
        "0, 2,  0001,         60,                       aaaaaa",
        "0, 4,  0007,         7f,                       ffffff",
        "0, 8,  0040,         4041,                     414141",
        "0, 16, 4040,         40404041,                 404040",
        "2, 8,  000100020003, 010203010204,             010204",
        "2, 16, 010102020303, 010102020303ffff00000000, ff0000",
        "3, 2,  00,           10,                       123456"
    })
    void theTransparentColourIsTransparentAtEveryDepth(int type, int depth, String key, String row, String second)
            throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(HexFormat.of().parseHex("00" + row));
        }
        png.writeBytes(HexFormat.of().parseHex("89504e470d0a1a0a"));
        chunk("IHDR", "%08x%08x%02x%02x000000".formatted(2, 1, depth, type));
        if (type == 3) {
            chunk("PLTE", "ffffff123456");
        }
        chunk("tRNS", key);
        chunk("IDAT", HexFormat.of().formatHex(packed.toByteArray()));
        chunk("IEND", "");
        Files.write(folder.resolve("a.png"), png.toByteArray());

        assertThat(drawn(0).background(0, 0)).isEqualTo(GROUND);
        assertThat(drawn(0).glyph(0, 0)).isEqualTo(" ");
        assertThat(drawn(1).foreground(0, 0)).isEqualTo(Color.rgb(Integer.parseInt(second, 16)));
    }

    private Frame drawn(int pixel) {
        Game game = new Game(0).cells(1, 1).background(GROUND).install(Assets.folder(folder));
        game.world().spawn(Position.ORIGIN, Picture.of(SpriteSheet.of("a.png", 1, 1), pixel));
        return game.draw(1);
    }
}
