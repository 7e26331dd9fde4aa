package dev.terrarium.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds a game, and a file of mistakes, with the real kapt. Each of the game's objects with a {@code main} is a test. */
@Tag("shipping")
class KotlinTest {
    private static final String GAME = """
            package game
            import dev.terrarium.ecs.*
            import dev.terrarium.ecs.spi.*

            enum class Kind { ORC, BAT }
            @JvmRecord data class Size(val width: Float, val height: Float)

            @Component @JvmRecord data class Health(@Formerly("hp") val points: Int) {
                init { require(points >= 0) { "negative" } }
                val isDead get() = points == 0
                companion object { @Default @JvmField val DEFAULT = Health(10) }
            }
            @Component @JvmRecord data class Body(
                val size: Size, val isSolid: Boolean, val kind: Kind, val fears: Set<Kind>,
                val goals: List<Goal>, val loot: Map<String, List<Int>>)
            @Resource @JvmRecord data class Score(val points: Int)
            @Event @JvmRecord data class Scored(val points: Int)

            object Rules {
                @PerEntity @JvmStatic fun heal(health: Health) = health.copy(points = health.points + 1)
                @PerEntity @JvmStatic fun hurt(health: HealthCursor) { health.setPoints(health.points() - 5) }
                @PerWorld @JvmStatic fun count(score: Score, events: EventReader<Scored>) =
                    Score(score.points + events.sumOf { it.points })
            }

            val body = Body(Size(1f, 2f), true, Kind.BAT, setOf(Kind.BAT, Kind.ORC), listOf(Goal.Wait(2)), mapOf("a" to listOf(1)))

            object EachKindOfFieldComesBack { @JvmStatic fun main(args: Array<String>) {
                val world = World()
                check(world.get(world.spawn(body), Body::class.java) == body)
            } }
            object ASystemReplacesAComponent { @JvmStatic fun main(args: Array<String>) {
                val world = World()
                val orc = world.spawn(Health(1))
                Schedule().add(RulesSystems.HEAL).run(world)
                check(world.get(orc, Health::class.java) == Health(2))
            } }
            object ASetterRunsTheInitBlock { @JvmStatic fun main(args: Array<String>) {
                val world = World()
                world.spawn(Health(1))
                val failure = runCatching { Schedule().add(RulesSystems.HURT).run(world) }.exceptionOrNull()
                check(generateSequence(failure) { it.cause }.any { it.message == "negative" })
            } }
            object ASystemTakesAResourceAndEvents { @JvmStatic fun main(args: Array<String>) {
                val world = World()
                world.setResource(Score(1))
                world.send(Scored(4))
                Schedule().add(RulesSystems.COUNT).run(world)
                check(world.resource(Score::class.java) == Score(5))
            } }
            object AJavaBundleHoldsKotlinComponents { @JvmStatic fun main(args: Array<String>) {
                val world = World()
                val orc = world.spawner(Monster::class.java).spawn(Monster(Health(3), body))
                check(world.get(orc, Health::class.java) == Health(3))
            } }
            @Bundle @JvmRecord data class Troll(val health: Health, val body: Body)
            object ABundleIsSpawned { @JvmStatic fun main(args: Array<String>) {
                val world = World()
                val troll = world.spawner(Troll::class.java).spawn(Troll(Health(4), body))
                check(world.get(troll, Health::class.java) == Health(4) && world.get(troll, Body::class.java) == body)
            } }
            object FilesAreGivenTheDefaultAndTheOldNames { @JvmStatic fun main(args: Array<String>) {
                val shape = RecordTypes.of(Health::class.java).shape() as RecordShape
                check(shape.defaults().get() == Health(10) && shape.formerNames() == mapOf("hp" to "points"))
            } }
            object AComponentIsListedForSaves { @JvmStatic fun main(args: Array<String>) {
                val listed = java.util.ServiceLoader.load(RecordTypes.Provider::class.java, Health::class.java.classLoader)
                check(listed.any { it.type().javaType() == Health::class.java })
            } }
            """;

    private static final String MISTAKES = """
            import dev.terrarium.ecs.*
            @Component data class Plain(val n: Int)
            sealed interface Goal
            @Component @JvmRecord data class Mind(val goal: Goal)
            """;

    @TempDir
    static Path folder;

    private static Project game;
    private static String errors;

    private static Project project(String name, String source) throws IOException {
        return new Project(folder.resolve(name))
                .write("settings.gradle", "pluginManagement { repositories { mavenCentral() } }")
                // A daemon would outlive the test.
                .write("gradle.properties", "kotlin.compiler.execution.strategy=in-process")
                .write("build.gradle", """
                        plugins {
                            id 'org.jetbrains.kotlin.jvm' version '2.2.21'
                            id 'org.jetbrains.kotlin.kapt' version '2.2.21'
                        }
                        repositories { mavenCentral() }
                        dependencies {
                            implementation %s
                            kapt %s
                        }
                        kapt { correctErrorTypes = true }
                        java { sourceCompatibility = JavaVersion.VERSION_17 }
                        kotlin { compilerOptions { jvmTarget = org.jetbrains.kotlin.gradle.dsl.JvmTarget.JVM_17 } }
                        tasks.register('gather', Copy) { from jar, configurations.runtimeClasspath; include '*.jar'; into 'lib' }
                        """.formatted(Gradle.files(Library.ECS), Gradle.files(Library.PROCESSOR)))
                .write("src/main/kotlin/Game.kt", source);
    }

    @BeforeAll
    static void build() throws Exception {
        Gradle.require();
        game = project("game", GAME)
                .write(
                        "src/main/java/game/Goal.java",
                        "package game; public sealed interface Goal { record Wait(int turns) implements Goal {} }")
                .write(
                        "src/main/java/game/Monster.java",
                        "package game; @dev.terrarium.ecs.Bundle public record Monster(Health health, Body body) {}");
        Gradle.run(game, "gather").assertSucceeded();
        errors = Gradle.run(project("mistakes", MISTAKES), "kaptKotlin").log();
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {
                "EachKindOfFieldComesBack",
                "ABundleIsSpawned",
                "ASystemReplacesAComponent",
                "ASetterRunsTheInitBlock",
                "ASystemTakesAResourceAndEvents",
                "AJavaBundleHoldsKotlinComponents",
                "FilesAreGivenTheDefaultAndTheOldNames",
                "AComponentIsListedForSaves"
            })
    void inAKotlinGame(String behaviour) throws Exception {
        game.runMain(
                "game." + behaviour,
                Project.files(game.folder().resolve("lib"), ".jar").toArray(Path[]::new));
    }

    @ParameterizedTest
    @CsvSource({
        "Plain, Declare it as @JvmRecord data class Plain(",
        "Mind, 'declare a sealed one, and its variants, in Java'"
    })
    void aMistakeIsGivenARemedyInKotlinsTerms(String type, String remedy) {
        assertThat(errors.lines()).as(errors).anyMatch(line -> line.contains(type + ".java") && line.contains(remedy));
    }
}
