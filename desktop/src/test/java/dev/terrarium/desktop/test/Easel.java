package dev.terrarium.desktop.test;

import dev.terrarium.desktop.Assets;
import dev.terrarium.desktop.window.ImageBuffer;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.SpriteSheet;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.DrawPort;
import dev.terrarium.engine.port.Moment;
import dev.terrarium.engine.render.Fit;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A small black screen, read as text: a letter for each pure colour, + for a mixture. */
abstract class Easel {
    static final Color RED = Color.rgb(0xFF0000);
    static final Color BLUE = Color.rgb(0x0000FF);
    static final SpriteSheet SHEET = new SpriteSheet("sheet.png", 2, 2, 1, 1);

    final Game game = new Game(0).pixels(8, 6).background(Color.rgb(0));
    final World world = game.world();
    private final ImageBuffer buffer = new ImageBuffer();

    /** Two frames: red, green over blue, clear; and all white. */
    @BeforeEach
    void writeSheet(@TempDir Path folder) throws IOException {
        BufferedImage sheet = new BufferedImage(7, 4, BufferedImage.TYPE_INT_ARGB);
        sheet.setRGB(1, 1, 2, 2, new int[] {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0x00FFFFFF}, 0, 2);
        sheet.setRGB(4, 1, 2, 2, new int[] {-1, -1, -1, -1}, 0, 2);
        ImageIO.write(sheet, "png", folder.resolve("sheet.png").toFile());
        game.install(Assets.folder(folder));
    }

    BufferedImage paint(int scale) {
        DrawPort hosted = Host.of(game).drawing();
        return buffer.paint(
                hosted.draw(Moment.still(1)),
                new Fit(scale, 0, 0, scale * hosted.pixelWidth(), scale * hosted.pixelHeight()));
    }

    List<String> picture() {
        BufferedImage image = paint(1);
        Map<Integer, String> letters = Map.of(0, ".", 0xFF0000, "R", 0x00FF00, "G", 0x0000FF, "B", 0xFFFFFF, "W");
        return IntStream.range(0, image.getHeight())
                .mapToObj(y -> IntStream.range(0, image.getWidth())
                        .mapToObj(x -> letters.getOrDefault(image.getRGB(x, y) & 0xFFFFFF, "+"))
                        .collect(Collectors.joining()))
                .toList();
    }

    double redArea(int scale) {
        BufferedImage image = paint(scale);
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .map(rgb -> rgb >> 16 & 0xFF)
                        .sum()
                / 255.0
                / scale
                / scale;
    }
}
