package dev.terrarium.desktop.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Prefab;
import dev.terrarium.engine.Opacity;
import dev.terrarium.engine.Picture;
import dev.terrarium.engine.Pivot;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Rotation;
import dev.terrarium.engine.Scale;
import dev.terrarium.engine.SpriteSheet;
import dev.terrarium.engine.Stretch;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Pictures that are alike are drawn a block at a time. A stretch, even of 1, has them drawn one by one. */
class CrowdsTest extends Easel {
    private static final Picture LOOK = Picture.of(SHEET, 0).withSize(6, 4);

    static Stream<Record> oddities() {
        return Stream.of(
                LOOK.withSize(9, 4),
                LOOK.withSize(6, 7),
                LOOK.withSize(0, 4),
                LOOK.withFlip(true, false),
                LOOK.withFlip(false, true),
                LOOK.withTint(RED),
                LOOK.withLayer(-1),
                Picture.of(SpriteSheet.of("sheet.png", 3, 3), 0).withSize(6, 4),
                new Scale(2),
                new Opacity(0.5f),
                new Opacity(0),
                new Pivot(0, 1),
                new Rotation(1000),
                new Rotation(Float.NaN),
                new Position(Float.NaN, 9));
    }

    private static Prefab member(float x, float y, float angle) {
        return Prefab.of(new Position(x, y), LOOK, new Rotation(angle), Pivot.CENTRE, new Scale(1), new Opacity(1));
    }

    /** Some of it lies across each edge of the screen, and some beyond. */
    private List<Entity> spawnCrowd(int count) {
        game.pixels(200, 150);
        Random random = new Random(3);
        return Stream.generate(() -> world.spawn(member(
                        random.nextInt(1000) / 4f - 25,
                        random.nextInt(800) / 4f - 25,
                        random.nextInt(3) * random.nextFloat())))
                .limit(count)
                .toList();
    }

    private int[] pixels() {
        return paint(1).getRGB(0, 0, 200, 150, null, 0, 200);
    }

    private void assertTheSameOneByOne() {
        int[] inBlocks = pixels();
        world.query(Picture.class).entities().forEach(each -> world.set(each, new Stretch(1, 1)));
        assertThat(Arrays.mismatch(pixels(), inBlocks)).isEqualTo(-1);
    }

    @ParameterizedTest
    @MethodSource("oddities")
    void theLastOfACrowdMayDifferInAnyWay(Record oddity) {
        spawnCrowd(9000);
        Entity last = world.spawn(member(100, 75, 0));
        int[] uniform = pixels();

        world.set(last, oddity);

        assertThat(Arrays.mismatch(pixels(), uniform)).isNotNegative();
        assertTheSameOneByOne();
    }

    @ParameterizedTest
    @MethodSource("oddities")
    void aWholeCrowdMayShareAnyLook(Record look) {
        spawnCrowd(700).forEach(each -> world.set(each, look));

        assertTheSameOneByOne();
    }
}
