package dev.terrarium.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import dev.terrarium.support.Xvfb;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** A Chromium, and the one server that it is looking at. */
final class Browser implements AutoCloseable {
    final ChromeDriver driver;
    private final boolean webGl;
    private Process server;
    private String address;

    /** A headless one. */
    Browser() {
        this(Map.of(), "--headless", false);
    }

    /** A headless one whose pages draw with WebGL. The others paint in software, which is quicker where there is no GPU. */
    static Browser withWebGl() {
        return new Browser(Map.of(), "--headless", true);
    }

    /** One with a window on an X display, whose keyboard it reads. */
    static Browser on(Xvfb screen) {
        return new Browser(
                Map.of("DISPLAY", screen.run("printenv", "DISPLAY").strip()), "--window-position=0,0", false);
    }

    private Browser(Map<String, String> environment, String mode, boolean webGl) {
        this.webGl = webGl;
        Command.requireTools("chromium", "chromedriver");
        ChromeOptions options = new ChromeOptions()
                .setBinary(Command.run("sh", "-c", "command -v chromium").out().strip())
                .addArguments(
                        mode,
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1000,800");
        options.addArguments(
                webGl ? List.of("--use-angle=swiftshader", "--enable-unsafe-swiftshader") : List.of("--disable-gpu"));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        File program = new File(
                Command.run("sh", "-c", "command -v chromedriver").out().strip());
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program)
                        .withEnvironment(environment)
                        .build(),
                options);
        driver.executeCdpCommand(
                "Page.addScriptToEvaluateOnNewDocument",
                Map.of("source", "window.printed = []; console.log = console.info = (line) => printed.push(line);"));
    }

    /** The command that runs a main class of the tests. */
    static String[] java(Class<?> main, String... arguments) {
        return Stream.concat(Project.java(main).stream(), Stream.of(arguments)).toArray(String[]::new);
    }

    /** The lines that the page's game has written to standard output. */
    List<String> printed() {
        return ((List<?>) driver.executeScript("return printed"))
                .stream().map(String::valueOf).toList();
    }

    /** Runs a command that prints an address and serves it. */
    void serve(Path folder, String... command) throws IOException {
        stopServer();
        Path errors = Files.createTempFile(folder, "errors", ".txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(errors.toFile());
        builder.environment().put("JAVA_HOME", Project.JAVA_HOME);
        server = builder.start();
        // Debian's Maven resets the colours before anything else is printed.
        address = String.valueOf(server.inputReader(UTF_8).readLine()).replace("\033[0m", "");
        assertThat(address).as(Files.readString(errors)).startsWith("http://localhost:");
    }

    String address(String flags) {
        return address + (address.contains("?") ? "&" : "?") + (webGl ? "" : "renderer=software&") + flags;
    }

    void open(String flags) {
        driver.get(address(flags));
    }

    String status() {
        return driver.findElement(By.id("status")).getText();
    }

    String closingLine(String flags) {
        open(flags + "&display=headless");
        await("the end", () -> !status().isEmpty() && !status().startsWith("Loading"));
        return status();
    }

    Actions act() {
        return new Actions(driver);
    }

    BufferedImage picture() {
        String url = (String) driver.executeScript("return document.querySelector('canvas').toDataURL()");
        try {
            return ImageIO.read(
                    new ByteArrayInputStream(Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1))));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void await(String what, BooleanSupplier condition) {
        Instant limit = Instant.now().plusSeconds(30);
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now())
                    .as(() -> what + ", with the status: " + status())
                    .isBefore(limit);
        }
    }

    private void stopServer() {
        if (server != null) {
            server.descendants().forEach(ProcessHandle::destroy);
            server.destroy();
        }
    }

    @Override
    public void close() {
        stopServer();
        driver.quit();
    }
}
