package dev.terrarium.examples.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.World;
import dev.terrarium.engine.Camera;
import dev.terrarium.engine.GameFile;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.level.Level;
import dev.terrarium.levels.Levels;
import dev.terrarium.testing.TestGame;
import org.junit.jupiter.api.Test;

class ViewerTest {
    private static final Level MAP = Level.ofText("test", "abcde\nfghij\nklmno");

    private static <T> T ofCamera(TestGame game, Class<T> component) {
        World local = game.game().local().world();
        return local.get(local.query(Camera.class).single(), component);
    }

    @Test
    void theFirstFrameIsTheWholeLevel() {
        assertThat(TestGame.start(new Viewer(MAP)).step(1).lines()).containsExactly("abcde", "fghij", "klmno");
    }

    @Test
    void anArrowPansByOneCell() {
        TestGame game = TestGame.start(new Viewer(MAP)).tap(Key.RIGHT).step(1);

        assertThat(game.lines()).map(String::strip).containsExactly("bcde", "ghij", "lmno");
    }

    @Test
    void aDiagonalPansByOneCellEachWay() {
        TestGame game = TestGame.start(new Viewer(MAP)).hold(Key.RIGHT).hold(Key.DOWN);

        assertThat(ofCamera(game.step(3), Position.class)).isEqualTo(new Position(5, 4));
    }

    @Test
    void plusZoomsTheCameraInTheSameTick() {
        String map = "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'/>";
        TestGame game = TestGame.start(new Viewer(Levels.read(new GameFile("empty.tmx", name -> map.getBytes(UTF_8)))));

        assertThat(ofCamera(game.type("++-+"), Camera.class)).isEqualTo(new Camera(4));
    }
}
