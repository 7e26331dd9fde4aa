package dev.terrarium.desktop.test;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.terrarium.ecs.Entity;
import dev.terrarium.engine.Picture;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Text;
import dev.terrarium.engine.gl.Gl;
import dev.terrarium.engine.gl.GlRenderer;
import dev.terrarium.engine.host.Host;
import dev.terrarium.engine.port.Moment;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What is worked out once stays worked out, however much a frame shows. */
class BusyScenesTest extends Easel {
    private static long garbageOfAWarm(Runnable frame) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int warming = 0; warming < 6; warming++) {
            frame.run();
        }
        long before = threads.getCurrentThreadAllocatedBytes();
        frame.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    @Test
    void thousandsOfLabelsAreLaidOutOnce() {
        int labels = 5000;
        for (int label = 0; label < labels; label++) {
            world.spawn(new Position(1000, 1000), Text.of("Unit " + label, RED));
        }

        assertThat(garbageOfAWarm(() -> paint(1)) / labels).isLessThan(1500);
    }

    @Test
    void manyResizedPicturesAreSampledOnce() {
        game.pixels(300, 300).screen().smooth(true);
        for (int side = 260; side < 284; side += 2) {
            world.spawn(new Position(150, 150), Picture.of(SHEET, 0).withSize(side, side));
        }

        assertThat(garbageOfAWarm(() -> paint(1))).isLessThan(260 * 260);
    }

    @Test
    void aPictureThatIsBeingZoomedIsNotCopied() {
        game.pixels(300, 300).screen().smooth(true);
        Entity sky = world.spawn(new Position(150, 150));
        int[] side = {260};

        long garbage = garbageOfAWarm(() -> {
            side[0] += 2;
            world.set(sky, Picture.of(SHEET, 0).withSize(side[0], side[0]));
            paint(1);
        });

        assertThat(garbage).isLessThan(260 * 260);
    }

    @Test
    void textThatKeepsChangingNeitherSendsASheetToTheGpuAgainNorTakesEverMoreTextures() {
        List<String> calls = new ArrayList<>();
        Gl listener = (Gl) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Gl.class}, (self, method, given) -> {
                    calls.add(
                            method.getName().equals("upload")
                                    ? "upload " + given[4] + "x" + given[5]
                                    : method.getName());
                    return method.getReturnType() == int.class ? 8192 : null;
                });
        GlRenderer renderer = new GlRenderer(listener);
        game.pixels(1000, 300);
        world.spawn(new Position(5, 5), Picture.of(SHEET, 0));
        Entity title = world.spawn(new Position(500, 150));

        for (int frame = 0; frame < 250; frame++) {
            String word = Integer.toString(frame, 10)
                    .chars()
                    .mapToObj(digit -> Character.toString('A' + digit - '0'))
                    .collect(Collectors.joining());
            world.set(title, Text.of("WWW" + word, RED).withSize(150));
            renderer.show(Host.of(game).drawing(), Moment.still(1), 1000, 300);
        }

        assertThat(calls).containsOnlyOnce("upload 7x4");
        assertThat(Collections.frequency(calls, "texture"))
                .as("two pages and the table of regions")
                .isLessThanOrEqualTo(3);
    }
}
