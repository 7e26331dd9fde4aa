package dev.terrarium.desktop.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.desktop.Assets;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Frame;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Picture;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.SpriteSheet;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssetsTest {
    @TempDir
    Path folder;

    private static Frame draw(Plugin assets, String image, int frame) {
        Game game = new Game(0).cells(1, 1).install(assets);
        game.world().spawn(Position.ORIGIN, Picture.of(SpriteSheet.of(image, 1, 1), frame));
        return game.draw(1);
    }

    @BeforeEach
    void writeImages() throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x40);
        ImageIO.write(
                grey,
                "png",
                Files.createDirectory(folder.resolve("art")).resolve("grey.png").toFile());
        ImageIO.write(
                new BufferedImage(9000, 1, BufferedImage.TYPE_BYTE_BINARY),
                "png",
                folder.resolve("wide.png").toFile());
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(Files.readAllBytes(folder.resolve("art/grey.png")), 40));
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(256, 256, BufferedImage.TYPE_INT_RGB), "jpg", jpeg);
        Files.write(folder.resolve("cut.jpg"), Arrays.copyOf(jpeg.toByteArray(), jpeg.size() - 300));
        Files.writeString(folder.resolve("text.png"), "not an image");
    }

    @Test
    void anImageLoadsFromAFolderOrTheClassPathWithItsOwnLevels() throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader usual = thread.getContextClassLoader();
        try (URLClassLoader classes =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            thread.setContextClassLoader(classes);
            assertThat(draw(Assets.classPath(), "art/grey.png", 0).foreground(0, 0))
                    .isEqualTo(Color.rgb(0x404040));
        } finally {
            thread.setContextClassLoader(usual);
        }

        assertThat(draw(Assets.folder(folder), "art/grey.png", 0).foreground(0, 0))
                .isEqualTo(Color.rgb(0x404040));
    }

    @ParameterizedTest
    @CsvSource({
        "absent.png, 0, is not in",
        "art, 0, is not in",
        "text.png, 0, is not a PNG",
        "cut.png, 0, corrupt",
        "cut.jpg, 0, corrupt",
        "wide.png, 0, the limit is 8192",
        "../x.png, 0, not a plain name",
        "art/grey.png, 1, has no frame 1"
    })
    void aMissingOrCorruptImageIsNamed(String name, int frame, String problem) {
        assertThatThrownBy(() -> draw(Assets.folder(folder), name, frame))
                .hasMessageStartingWith("The asset \"" + name + "\"")
                .hasMessageContaining(problem);
    }

    @Test
    void aGameWithNoAssetsSaysHowToInstallThem() {
        assertThatThrownBy(() -> draw(game -> {}, "art/grey.png", 0)).hasMessageContaining("Assets.classPath()");
    }
}
