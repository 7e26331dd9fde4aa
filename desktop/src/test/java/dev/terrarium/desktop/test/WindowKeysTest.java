package dev.terrarium.desktop.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.KeyProbe.Kind;
import dev.terrarium.support.WindowKeysContract;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class WindowKeysTest extends WindowKeysContract {
    @Override
    protected Class<?> probe() {
        return WindowKeyProbe.class;
    }

    @Test
    void smallTurnsOfTheWheelAddUp() throws IOException {
        Process game = play(Kind.ACTIONS, "us");
        game.getOutputStream().write(("0.2\n".repeat(10) + "-1\n").getBytes(UTF_8));
        game.getOutputStream().flush();
        notes.await("press", "WheelUp");
        assertThat(notes.of("press")).containsExactly("WheelDown", "WheelDown", "WheelUp");
    }

    @Test
    void deadKeysComposeWithNoTextFieldAndALetterThatBearsNoAccentStays() throws IOException {
        play(Kind.ACTIONS, "fr");
        desktop.keys("[", "e", "[", "x");
        notes.awaitText("êx");
    }
}
