package dev.terrarium.benchmarks.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.benchmarks.ecs.Contender;
import dev.terrarium.benchmarks.ecs.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A ratio means something only if both sides played the same game. */
class SameSceneTest {
    static Stream<Arguments> contenders() {
        return Stream.concat(
                Stream.of("bundle", "flat", "grouped").map(other -> Arguments.of("shots", other)),
                Scenes.NAMES.stream()
                        .flatMap(scene -> Contender.PEERS.stream().map(peer -> Arguments.of(scene, peer))));
    }

    @ParameterizedTest
    @MethodSource("contenders")
    void everyContenderIsInTheSameStateAfterEachTick(String scene, String contender) {
        List<Double> expected = states(scene, "plain");

        assertThat(expected.subList(0, 30)).doesNotHaveDuplicates();
        assertThat(states(scene, contender)).isEqualTo(expected);
    }

    private static List<Double> states(String scene, String contender) {
        Job job = Scenes.prepare(contender, scene, 1000);
        List<Double> states = new ArrayList<>();
        for (int tick = 0; tick < 70; tick++) {
            job.run();
            states.add(job.digest().getAsDouble());
        }
        return states;
    }
}
