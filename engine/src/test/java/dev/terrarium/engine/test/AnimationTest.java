package dev.terrarium.engine.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Easing;
import dev.terrarium.engine.Fade;
import dev.terrarium.engine.Flipbook;
import dev.terrarium.engine.Follow;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.GlyphCycle;
import dev.terrarium.engine.Grow;
import dev.terrarium.engine.LocalTransform;
import dev.terrarium.engine.Opacity;
import dev.terrarium.engine.Picture;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Scale;
import dev.terrarium.engine.Slide;
import dev.terrarium.engine.Sound;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.SpriteSheet;
import dev.terrarium.engine.Tween;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AnimationTest {
    private final Game game = new Game(0);
    private final World world = game.world();

    private <T> List<T> overTicks(int ticks, Supplier<T> read) {
        return IntStream.range(0, ticks)
                .mapToObj(i -> {
                    game.tick();
                    return read.get();
                })
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void everyEasingRunsFromExactlyZeroToExactlyOne(Easing easing) {
        assertThat(List.of(easing.apply(0), easing.apply(1))).containsExactly(0f, 1f);
    }

    @Test
    void aSlideEasesToItsEndAndRemovesItself() {
        Entity entity = world.spawn(new Slide(Position.ORIGIN, new Position(16, 0), Tween.over(4, Easing.IN)));

        assertThat(overTicks(5, () -> world.get(entity, Position.class).x())).containsExactly(1f, 4f, 9f, 16f, 16f);
        assertThat(world.has(entity, Slide.class)).isFalse();
    }

    @Test
    void aChildSlidesAndGrowsInItsParentsFrame() {
        Tween there = Tween.over(2, Easing.LINEAR).then(Tween.Ending.REVERSE);
        Entity child = world.spawn(
                LocalTransform.IDENTITY, new Slide(Position.ORIGIN, new Position(2, 0), there), new Grow(1, 3, there));
        world.setParent(child, world.spawn(new Position(10, 0)));

        assertThat(overTicks(
                        5,
                        () -> world.get(child, Position.class).x() + " "
                                + world.get(child, Scale.class).factor()))
                .containsExactly("11.0 2.0", "12.0 3.0", "11.0 2.0", "10.0 1.0", "11.0 2.0");
    }

    @Test
    void valuesThatCouldOnlyGoWrongAreRefused() {
        assertThatThrownBy(() -> new Follow(Entity.NONE, 5)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> new Sound("coin.wav", 50)).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> Flipbook.looping(0, 0, 2)).hasMessageContaining("at least 1 frame");
        assertThatThrownBy(() -> Tween.over(0, Easing.IN)).hasMessageContaining("not 0");
    }

    @Test
    void fadingAwayEndsInADespawn() {
        Entity entity = world.spawn(Fade.away(4));

        assertThat(overTicks(
                        4,
                        () -> world.find(entity, Opacity.class)
                                .map(Opacity::value)
                                .orElse(-1f)))
                .containsExactly(0.75f, 0.5f, 0.25f, -1f);
    }

    @Test
    void framesAndGlyphsEachGetAnEqualShare() {
        Entity entity = world.spawn(
                Picture.of(SpriteSheet.of("any.png", 1, 1), 0),
                Flipbook.looping(4, 3, 2),
                Sprite.of("?", Color.RED),
                new GlyphCycle(List.of("a", "b"), Tween.over(4, Easing.LINEAR)));

        assertThat(overTicks(
                        7,
                        () -> world.get(entity, Picture.class).frame()
                                + world.get(entity, Sprite.class).glyph()))
                .containsExactly("4a", "4a", "5b", "5b", "6b", "6b", "4b");
    }

    @ParameterizedTest
    @CsvSource({"LOOP, 001122001122001", "REVERSE, 001122110011221", "DESPAWN, 001122---------", "STOP, 001122222222222"
    })
    void underEveryEndingEachFrameGetsItsShare(Tween.Ending ending, String expected) {
        Entity entity = world.spawn(
                Picture.of(SpriteSheet.of("any.png", 1, 1), 0),
                new Flipbook(0, 3, Tween.over(6, Easing.LINEAR).then(ending)));
        assertThat(String.join(
                        "",
                        overTicks(
                                15,
                                () -> world.find(entity, Picture.class)
                                        .map(shown -> "" + shown.frame())
                                        .orElse("-"))))
                .isEqualTo(expected);
    }
}
