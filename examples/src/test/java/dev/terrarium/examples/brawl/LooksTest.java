package dev.terrarium.examples.brawl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.IntGrid;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Animated;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.TileMap;
import dev.terrarium.engine.level.Level;
import dev.terrarium.levels.Aseprite;
import dev.terrarium.testing.TestGame;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LooksTest {
    private static TestGame in(String map) {
        return TestGame.start(new Brawl(Level.ofText("test", map), 0)).checkAssets();
    }

    private static Animated hero(World world) {
        return world.get(world.query(Fighters.Player.class).single(), Animated.class);
    }

    private static Set<String> clipsPlayed(TestGame game, int ticks) {
        Set<String> clips = new LinkedHashSet<>();
        for (int tick = 0; tick < ticks; tick++) {
            clips.add(hero(game.step(1).world()).clip());
        }
        return clips;
    }

    @Test
    void theHeroRisesFallsAndStandsAgain() {
        assertThat(clipsPlayed(in("@\n#").step(10).tap(Key.SPACE), 60)).containsExactly("jump", "fall", "idle");
    }

    @Test
    void theHeroKeepsFacingTheWayOfTheLastRun() {
        TestGame game = in("      @\n#######").step(10).hold(Key.LEFT).step(10);
        assertThat(hero(game.world()).clip()).isEqualTo("run");

        game.release(Key.LEFT).step(30);

        assertThat(hero(game.world()).clip()).isEqualTo("idle");
        assertThat(hero(game.world()).flipX()).isTrue();
    }

    @Test
    void aHeroWhoIsStruckReels() {
        assertThat(clipsPlayed(in("# @ e #\n#######"), 60)).contains("hit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"brawl/hero.json", "brawl/imp.json"})
    void eachSheetHasEveryClip(String sheet) {
        assertThat(Aseprite.read(in("@").game().file(sheet)).all())
                .containsOnlyKeys("idle", "run", "jump", "fall", "hit");
    }

    @Test
    void aWallsTileFollowsItsOpenSides() {
        World local = in(" @ \n # \n###").game().local().world();
        IntGrid ground = local.query(TileMap.class).entities().stream()
                .map(map -> local.get(map, TileMap.class))
                .filter(map -> map.sheet().image().equals("brawl/tiles.png"))
                .findFirst()
                .orElseThrow()
                .tiles();

        assertThat(ground.get(1, 1) % 16).isEqualTo(1 + 2 + 4);
        assertThat(ground.get(1, 2) % 16).isZero();
    }
}
