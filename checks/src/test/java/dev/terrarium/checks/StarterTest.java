package dev.terrarium.checks;

import static dev.terrarium.checks.Installed.succeed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import dev.terrarium.support.Started;
import dev.terrarium.support.Tmux;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what a new user does: clones the last commit, installs it into an empty repository, and works in a copy of the starter. */
@Tag("shipping")
class StarterTest {
    private static Installed installed;

    @TempDir
    Path project;

    private static String maven() {
        return installed.maven();
    }

    private static Path library(String module, String suffix) {
        return installed
                .repository()
                .resolve("dev/terrarium/terrarium-" + module + "/0.1.0/terrarium-" + module + "-0.1.0" + suffix
                        + ".jar");
    }

    @BeforeAll
    static void install() throws IOException {
        Command.requireTools("tmux");
        installed = Installed.once();
    }

    @BeforeEach
    void copy() {
        installed.copyStarterTo(project);
    }

    @Test
    void theLibrariesComeWithSourcesAndJavadoc() {
        assertThat(Stream.of(
                                "processor",
                                "ecs",
                                "engine",
                                "save",
                                "levels",
                                "terminal",
                                "desktop",
                                "launcher",
                                "testing",
                                "net",
                                "relay",
                                "gpu",
                                "ship",
                                "web")
                        .flatMap(module -> Stream.of(library(module, "-sources"), library(module, "-javadoc"))))
                .allMatch(Files::isRegularFile);
    }

    @Test
    void packingItRunsItsTests() {
        succeed(project, maven() + "package");

        assertThat(project.resolve("target/surefire-reports/coins.CoinsTest.txt"))
                .content()
                .contains("Tests run: 2, Failures: 0");
    }

    @Test
    void itPlaysThroughMavenAndFromItsJarOnTwoJdks() {
        succeed(project, maven() + "package -DskipTests");

        for (String play : List.of(
                maven() + "compile exec:exec",
                "'" + Project.JAVA_HOME + "/bin/java' -jar target/coins.jar --save a.sav 2>>err",
                "'" + Project.otherJavaHome() + "/bin/java' -jar target/coins.jar --load a.sav 2>>err")) {
            try (Tmux terminal = new Tmux(project)) {
                terminal.enter(play + "; echo en''ded $?");
                terminal.await("Coins: ");
                terminal.tapUntil("Right", "Coins: 1");
                terminal.press("q");
                terminal.await("ended 0");
            }
        }
        assertThat(project.resolve("err")).isEmptyFile();
    }

    @Test
    void itsPageGivesItsJarsHash() throws IOException {
        succeed(project, maven() + "package -DskipTests");
        String line = succeed(project, "java -jar target/coins.jar --display headless --ticks 700")
                .out()
                .strip();
        try (Browser browser = new Browser()) {
            browser.serve(project, "sh", "-c", maven() + "-Pweb compile exec:exec");
            assertThat(browser.closingLine("ticks=700")).isEqualTo(line);
        }
    }

    /** Loading a save walks the list of types, so a stale entry in it would show. */
    private String savedAfterARebuild(String component) throws IOException {
        Path main = project.resolve("src/main/java/coins/Main.java");
        Files.writeString(
                main,
                Files.readString(main)
                        .replaceFirst(
                                "(?s)(void setUp\\(Game game\\) \\{).*?game.cells",
                                "$1" + (component.isEmpty() ? "" : "game.world().spawn(new " + component + "(7));")
                                        + "game.cells"));
        if (!component.isEmpty()) {
            Files.writeString(
                    main.resolveSibling(component + ".java"),
                    "package coins; @dev.terrarium.ecs.Component record " + component + "(int worth) {}");
        }
        succeed(
                project,
                maven()
                        + "compile exec:exec -Dflags='--display headless --ticks 1 --save a.json'; java -cp \"target/classes:$(cat cp)\" coins.Main --display headless --ticks 1 --load a.json");
        return Files.readString(project.resolve("a.json"));
    }

    @Test
    void anIncrementalBuildFollowsAComponentThatIsAddedRenamedAndDeleted() throws IOException {
        succeed(
                project,
                maven()
                        + "compile org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath -Dmdep.outputFile=cp");

        assertThat(savedAfterARebuild("Gem")).contains("coins.Gem");
        Files.delete(project.resolve("src/main/java/coins/Gem.java"));
        assertThat(savedAfterARebuild("Jewel")).contains("coins.Jewel").doesNotContain("Gem");
        Files.delete(project.resolve("src/main/java/coins/Jewel.java"));
        assertThat(savedAfterARebuild("")).doesNotContain("Jewel");
        assertThat(project.resolve("target/classes/coins").toFile().list())
                .noneMatch(name -> name.startsWith("Gem") || name.startsWith("Jewel"));
    }

    @Test
    void componentsFromTwoJarsShareAWorldAndASaveOnTheModulePathAndTheClassPath() throws IOException {
        // LWJGL's natives for every platform have the same module name, so they cannot share a module path.
        succeed(
                project,
                maven()
                        + "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies -DincludeScope=runtime -DoutputDirectory=lib; rm lib/*-natives-*");
        Map<String, String> sources = Map.of(
                "parts/module-info.java", "module parts { requires transitive dev.terrarium.ecs; exports parts; }",
                "parts/parts/Fuel.java",
                        "package parts; @dev.terrarium.ecs.Component public record Fuel(int litres) {}",
                "ship/module-info.java", "module ship { requires parts; requires dev.terrarium.launcher; }",
                "ship/ship/Main.java", """
                        package ship;
                        import dev.terrarium.ecs.*;
                        import parts.Fuel;
                        public class Main {
                            @Component record Engine(int thirst) {}
                            @PerEntity static Fuel burn(Fuel fuel, Engine engine) { return new Fuel(fuel.litres() - engine.thirst()); }
                            public static void main(String[] args) {
                                new dev.terrarium.launcher.Launcher("ship").launch(args, game -> {
                                    game.add(MainSystems.BURN).world().spawn(new Fuel(100), new Engine(3));
                                    game.local().world().setResource(dev.terrarium.engine.Music.of("thrust.ogg"));
                                });
                            }
                        }""");
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Files.createDirectories(project.resolve(source.getKey()).getParent());
            Files.writeString(project.resolve(source.getKey()), source.getValue());
        }
        // The Vorbis decoder is an optional module, which has to be found with no flag.
        Files.copy(
                Project.ROOT.resolve("examples/src/main/resources/duel/thrust.ogg"),
                Files.createDirectories(project.resolve("out/ship")).resolve("thrust.ogg"));
        String processor = library("processor", "") + ":$(find '"
                + installed.repository().resolve("com/palantir/javapoet") + "' -name '*.jar')";
        for (String module : List.of("parts", "ship")) {
            succeed(
                    project,
                    "javac -p lib -processorpath \"" + processor + "\" -d out/" + module + " $(find " + module
                            + " -name '*.java'); jar cf lib/" + module + ".jar -C out/" + module + " .");
        }

        succeed(
                project,
                "java -p lib -m ship/ship.Main --display headless --ticks 2 --save a.sav; java -cp 'lib/*' ship.Main --display headless --ticks 2 --load a.sav --save b.json; java -p lib -m ship/ship.Main --display headless --ticks 1 --load b.json --save c.json");
        assertThat(project.resolve("c.json")).content().contains("\"litres\":85");
    }

    private void edit(String file, String from, String to) throws IOException {
        Path source = project.resolve("src/main/java/coins/" + file);
        assertThat(source).content().contains(from);
        Files.writeString(source, Files.readString(source).replace(from, to));
    }

    private static int placeOf(String glyph, String screen) {
        List<String> rows = screen.lines().toList();
        return IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).contains(glyph))
                .map(row -> 100 * row + rows.get(row).indexOf(glyph))
                .findFirst()
                .orElse(-1);
    }

    @Test
    void underWatchItTakesARuleAFieldAMistakeAndItsMendingWithThePlayerInPlace() throws IOException {
        // The ghosts would catch a player who stands still for so long.
        edit("Ghost.java", "HAUNT.every(300)", "HAUNT.when(world -> false)");
        try (Tmux terminal = new Tmux(project)) {
            terminal.enter(maven() + "-Pwatch compile exec:exec; echo en''ded $?");
            Started.await(
                    "the game", () -> Optional.of(terminal.screen()).filter(screen -> screen.contains("Coins: 0")));
            terminal.tapUntil("Right", "Coins: 1");

            edit(
                    "Coin.java",
                    "new Score(score.get().coins() + 1));",
                    "new Score(score.get().coins() + 1));\n}\nif (score.get().coins() == 1) {\nscore.set(new Score(50));");
            int place = placeOf("@", terminal.await("Coins: 50"));
            assertThat(place).isBetween(821, 830);

            edit("Player.java", "record Player() {", "record Player(int lives) {\nPlayer() { this(3); }");
            assertThat(placeOf("@", terminal.await("Player.lives is new"))).isEqualTo(place);

            edit("Coin.java", "\"Coins: \" +", "\"Gold: \" + +++");
            assertThat(placeOf("@", terminal.await("Coin.java:"))).isEqualTo(place);

            edit("Coin.java", "+ +++", "+");
            assertThat(placeOf("@", terminal.await("Gold: 50"))).isEqualTo(place);
            terminal.press("q");
            terminal.await("ended 0");
        }
    }
}
