package dev.terrarium.checks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.Command;
import dev.terrarium.support.Project;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.function.BooleanSupplier;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** A headless Chromium, and the one server that it is looking at. */
final class Browser implements AutoCloseable {
    final ChromeDriver driver;
    private Process server;
    private String address;

    Browser() {
        Command.requireTools("chromium", "chromedriver");
        ChromeOptions options = new ChromeOptions()
                .setBinary(Command.run("sh", "-c", "command -v chromium").out().strip())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1000,800");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        File program = new File(
                Command.run("sh", "-c", "command -v chromedriver").out().strip());
        driver = new ChromeDriver(
                new ChromeDriverService.Builder().usingDriverExecutable(program).build(), options);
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

    void open(String flags) {
        driver.get(address + (address.contains("?") ? "&" : "?") + flags);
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
