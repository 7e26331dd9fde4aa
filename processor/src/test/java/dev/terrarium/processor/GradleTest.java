package dev.terrarium.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test edits files of its own in one project, and builds it again. */
@Tag("shipping")
class GradleTest {
    @TempDir
    static Path folder;

    private static Project project;

    private static void declare(String name, String source) throws IOException {
        project.write("src/main/java/game/" + name + ".java", "package game; import dev.terrarium.ecs.*; " + source);
    }

    @BeforeAll
    static void buildOnce() throws Exception {
        Gradle.require();
        project = new Project(folder)
                .write("settings.gradle", "")
                .write(
                        "build.gradle",
                        "plugins { id 'java' }\ndependencies {\nimplementation " + Gradle.files(Library.ECS)
                                + "\nannotationProcessor " + Gradle.files(Library.PROCESSOR) + "\n}");
        declare("Unrelated", "class Unrelated {}");
        declare("Position", "@Component record Position(float x, float y) implements PositionWith {}");
        declare("Motion", "class Motion { @PerEntity static void move(PositionCursor at) { at.setX(1); } }");
        declare("Size", "record Size(int width) {}");
        declare("Box", "@Component record Box(Size size, int weight) implements BoxWith {}");
        declare("Doomed", "@Component record Doomed(int turns) {}");
        Gradle.run(project, "classes").assertSucceeded();
    }

    /** Builds, checks that the output is that of a clean build, and returns the top-level classes that were compiled. */
    private static Set<String> rebuild(Path scratch) throws Exception {
        FileTime before =
                Files.getLastModifiedTime(project.write("clock", "").folder().resolve("clock"));
        Gradle.run(project, "classes").assertSucceeded();

        Project clean = new Project(scratch);
        Compilation.of(clean.options(), Project.files(project.sources(), ".java"), List.of())
                .assertClean();
        assertThat(project.output()).containsExactlyEntriesOf(clean.output());

        Set<String> compiled = new TreeSet<>();
        for (Path file : Project.files(project.classes(), ".class")) {
            if (Files.getLastModifiedTime(file).compareTo(before) > 0) {
                compiled.add(file.getFileName().toString().replaceAll("[$.].*", ""));
            }
        }
        return compiled;
    }

    @Test
    void editingAnUnrelatedFileCompilesOnlyThatFile(@TempDir Path scratch) throws Exception {
        declare("Unrelated", "class Unrelated { int edited; }");

        assertThat(rebuild(scratch)).containsExactly("Unrelated");
    }

    @Test
    void editingAFieldsTypeCompilesOnlyWhatHoldsIt(@TempDir Path scratch) throws Exception {
        declare("Size", "record Size(int width, int height) {}");

        assertThat(rebuild(scratch)).containsExactly("Box", "BoxCursor", "BoxRecordType", "BoxWith", "Size");
    }

    @Test
    void editingASystemCompilesOnlyItsClassAndItsLoops(@TempDir Path scratch) throws Exception {
        declare("Motion", "class Motion { @PerEntity static void fall(PositionCursor at) { at.setY(1); } }");

        assertThat(rebuild(scratch)).containsExactly("Motion", "MotionSystems");
    }

    @Test
    void aDeletedComponentLeavesTheList(@TempDir Path scratch) throws Exception {
        Files.delete(project.sources().resolve("game/Doomed.java"));

        assertThat(rebuild(scratch)).isEmpty();
        assertThat(project.output().get("providers")).contains("Position").doesNotContain("Doomed");
    }

    @Test
    void aNewComponentCannotTakeTheStableNameOfOneThatIsNotRecompiled() throws Exception {
        declare("Copycat", "@Component(name = \"game.Position\") record Copycat() {}");

        Gradle build = Gradle.run(project, "classes");
        Files.delete(project.sources().resolve("game/Copycat.java"));

        assertThat(build.status()).isNotZero();
        assertThat(build.log()).contains("already has the stable name \"game.Position\"");
    }
}
