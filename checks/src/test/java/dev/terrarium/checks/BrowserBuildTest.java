package dev.terrarium.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.checks.games.HeadlessBounce;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;

/** Keeps the ECS and the engine fit for the browser. */
class BrowserBuildTest {
    @Test
    void headlessBounceCompilesToWebAssembly() throws Exception {
        Path folder = Path.of("target", "browser");
        Files.deleteIfExists(folder.resolve("bounce.wasm"));
        TeaVMTool teavm = new TeaVMTool();
        teavm.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        teavm.setMainClass(HeadlessBounce.class.getName());
        teavm.setClassLoader(getClass().getClassLoader());
        teavm.setClassPath(Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(File::new)
                .toList());
        teavm.setTargetDirectory(folder.toFile());
        teavm.setTargetFileName("bounce.wasm");

        teavm.generate();

        assertThat(teavm.getProblemProvider().getSevereProblems())
                .extracting(BrowserBuildTest::describe)
                .isEmpty();
        assertThat(teavm.getClasses())
                .contains("dev.terrarium.examples.bounce.Motion", "dev.terrarium.examples.bounce.ArenaRecordType");
        assertThat(Files.readAllBytes(folder.resolve("bounce.wasm"))).startsWith(0, 'a', 's', 'm');
    }

    private static String describe(Problem problem) {
        DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
        problem.render(text);
        return text.getText()
                + (problem.getLocation() == null
                        ? ""
                        : " in " + problem.getLocation().getMethod());
    }
}
