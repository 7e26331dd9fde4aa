package dev.terrarium.launcher.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.PerEntity;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Quit;
import dev.terrarium.launcher.Launcher;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The flags reach every world of a game. */
class AddedWorldTest {
    private static final Set<Thread> THREADS = ConcurrentHashMap.newKeySet();

    @PerEntity
    static Position drift(Position p) {
        THREADS.add(Thread.currentThread());
        return p.plus(1, 0);
    }

    /** Does its work in an added world, and ends as soon as a second thread has joined in. */
    static final class TwoWorlds {
        private TwoWorlds() {}

        public static void main(String[] args) {
            new Launcher("two").launch(args, game -> {
                Schedule rules =
                        new Schedule().add(AddedWorldTestSystems.DRIFT).add(SystemDef.of("watch", world -> {}));
                game.addWorld("rules", rules).spawnBatch(100_000, Position.ORIGIN);
                if (Integer.getInteger("threads") != null) {
                    rules.threads(Integer.getInteger("threads"));
                }
                game.add(SystemDef.of("watch", world -> {
                    if (THREADS.size() > 1) {
                        System.out.println("shared");
                        world.send(new Quit());
                    }
                }));
            });
        }
    }

    @TempDir
    Path folder;

    @Test
    void threadsReachAnAddedWorld() {
        assertThat(Launch.headless(folder, TwoWorlds.class, "--threads 2 --ticks 5000")
                        .out())
                .startsWith("shared");
    }

    @Test
    void theThreadsThatAGameGivesAnAddedWorldStand() {
        assertThat(Launch.headless(folder, TwoWorlds.class, "--threads 2 --ticks 200", "-Dthreads=1")
                        .out())
                .startsWith("tick=200 ");
    }

    @Test
    void statsListAnAddedWorldsSystemsApartFromTheMainOnes() {
        assertThat(Launch.headless(folder, TwoWorlds.class, "--stats --ticks 5").out())
                .containsPattern("\nrules: AddedWorldTest.drift +5 ")
                .containsPattern("\nrules: watch +5 ")
                .containsPattern("\nwatch +5 ");
    }
}
