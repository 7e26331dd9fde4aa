package dev.terrarium.processor;

import static dev.terrarium.processor.Project.main;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WithMethodsTest {
    @TempDir
    Path folder;

    private List<String> errorsOf(String source) throws IOException {
        return new Project(folder)
                .snippet(source).javac().errors().stream()
                        .map(error -> error.getLineNumber() - 1 + ": " + error.getMessage(Locale.ROOT))
                        .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"@Component", "@Resource", "@Event", "@Resource @Transient"})
    void aCopyHasOneFieldChanged(String kind) throws Exception {
        Project.run(kind + " record Run(int score, List<String> names) implements RunWith {}" + main("""
                Run run = new Run(1, List.of("a"));
                assert run.withScore(9).equals(new Run(9, List.of("a")));
                assert run.withNames(List.of()).equals(new Run(1, List.of()));
                """), folder);
    }

    @Test
    void aNestedRecordsInterfaceJoinsTheNames() throws Exception {
        Project.run(
                "class Level { @Component record Door(boolean open) implements Level_DoorWith {} }"
                        + main("assert new Level.Door(false).withOpen(true).open();"),
                folder);
    }

    @Test
    void aCopyGoesThroughTheConstructor() throws Exception {
        Project.run(
                "@Resource record Run(int score) implements RunWith { Run { score = Math.min(score, 9); } }"
                        + main("assert new Run(1).withScore(50).score() == 9;"),
                folder);
    }

    @Test
    void fieldsMayHaveTheNamesThatTheInterfaceUses() throws Exception {
        Project.run(
                "@Component record Odd(int old, int before, int x, int X) implements OddWith {}"
                        + main(
                                "assert new Odd(1, 2, 3, 4).withOld(5).withBefore(6).withX(7).withX_(8).equals(new Odd(5, 6, 7, 8));"),
                folder);
    }

    @Test
    void aMethodWrittenInTheRecordWins() throws Exception {
        Project.run("""
                @Resource record Run(int score, int lives) implements RunWith {
                    Run withScore(int more) { return new Run(score + more, lives); }
                }""" + main("assert new Run(1, 3).withScore(9).withLives(2).equals(new Run(10, 2));"), folder);
    }

    @Test
    void aDefaultMethodOfAnotherInterfaceWins() throws Exception {
        Project.run("""
                interface Scored { default String withScore(int score) { return "mine"; } }
                interface Ranked extends Scored {}
                @Resource record Run(int score) implements Ranked, RunWith {}
                """ + main("assert new Run(1).withScore(9).equals(\"mine\");"), folder);
    }

    @Test
    void aRecordThatDoesNotAskLeavesTheNameFree() throws Exception {
        Project.run(
                "@Resource record Run(int score) {} class RunWith {}" + main("assert !RunWith.class.isInterface();"),
                folder);
    }

    @Test
    void aUsersOwnInterfaceOfThatNameIsLeftAlone() throws Exception {
        Project.run(
                "interface RunWith { int score(); } @Resource record Run(int score) implements RunWith {}"
                        + main("assert RunWith.class.getMethods().length == 1;"),
                folder);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInterfaceFromAnEarlierBuildIsWrittenAgain(boolean onSourcePath) throws Exception {
        Project project = new Project(folder).snippet("@Resource record Run(int score) implements RunWith {}");
        project.javac().assertClean();

        project.snippet("@Resource record Run(long score, int lives) implements RunWith {}"
                + main("assert new Run(1, 3).withLives(2).equals(new Run(1, 2));"));
        List<String> options = onSourcePath
                ? project.options(
                        "-Xprefer:source",
                        "-implicit:class",
                        "-sourcepath",
                        project.generated().toString())
                : project.options();
        Compilation.of(options, Project.files(project.sources(), ".java"), List.of())
                .assertClean();

        project.runMain("Snippet");
    }

    @Test
    void anImportedInterfaceOfAnotherRecordDoesNotHideTheRequest() throws Exception {
        Project project = new Project(folder)
                .write(
                        "src/main/java/other/Run.java",
                        "package other; @dev.terrarium.ecs.Resource public record Run(int laps) implements RunWith {}");
        project.javac().assertClean();

        project.snippet("import other.*; @Resource record Run(int score) implements RunWith {}"
                + main("assert new Run(1).withScore(2).score() == new other.Run(1).withLaps(2).laps();"));
        Compilation.of(project.options(), List.of(project.sources().resolve("Snippet.java")), List.of())
                .assertClean();

        project.runMain("Snippet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DoorWith", "LevelDoorWith", "Level_DoorWtih", "WithDoor"})
    void aMisspeltInterfaceIsGivenTheRightName(String name) throws Exception {
        assertThat(errorsOf("class Level {\n@Component record Door(boolean open) implements " + name + " {} }"))
                .contains("2: There is no interface " + name
                        + ". To give Door a with method for each field, implement Level_DoorWith.");
    }

    @Test
    void anyOtherMissingInterfaceIsLeftToTheCompiler() throws Exception {
        assertThat(errorsOf("@Component record Door(boolean open) implements Lockable {}"))
                .singleElement()
                .asString()
                .contains("cannot find symbol");
    }

    @Test
    void aTagHasNothingToChange() throws Exception {
        assertThat(errorsOf("@Component record Tag() implements TagWith {}"))
                .contains("1: Tag has no fields to change. Remove TagWith.");
    }

    @Test
    void aFieldOfAPrivateTypeIsRefused() throws Exception {
        assertThat(errorsOf(
                        "class O { private class K {} @Resource @Transient record R(\nK k) implements O_RWith {} }"))
                .anyMatch(error -> error.startsWith("2: O_RWith cannot see O.K."));
    }
}
