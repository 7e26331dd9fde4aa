package dev.terrarium.terminal.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.host.Host;
import dev.terrarium.terminal.input.InputDecoder;
import dev.terrarium.terminal.input.MouseButtons;
import dev.terrarium.terminal.input.TerminalEvent;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.AbstractWindowsTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gives a Windows console's mouse records to JLine's own translation of them, which needs no Windows. */
class WindowsMouseTest {
    // The flags and the bits of a MOUSE_EVENT_RECORD.
    private static final int CLICKED = 0;
    private static final int MOVED = 1;
    private static final int WHEELED = 4;
    private static final int LEFT = 1;
    private static final int A_NOTCH_FORWARD = 120 << 16;

    private final Game game = new Game(0).usePointer();
    private final List<Key> presses = new ArrayList<>();
    private Console console;
    private InputDecoder decoder;

    private static final class Console extends AbstractWindowsTerminal<String> {
        Console() throws IOException {
            super(
                    null,
                    null,
                    Writer.nullWriter(),
                    "console",
                    "windows-vtp",
                    StandardCharsets.UTF_8,
                    false,
                    SignalHandler.SIG_DFL,
                    "in",
                    0,
                    "out",
                    0);
        }

        void record(int flags, int buttons) throws IOException {
            processMouseEvent(flags, buttons, 3, 4);
        }

        @Override
        public Size getSize() {
            throw new UnsupportedOperationException();
        }

        @Override
        public int getDefaultForegroundColor() {
            return -1;
        }

        @Override
        public int getDefaultBackgroundColor() {
            return -1;
        }

        @Override
        protected int getConsoleMode(String handle) {
            return 0;
        }

        @Override
        protected void setConsoleMode(String handle, int mode) {}

        @Override
        protected boolean processConsoleInput() {
            return false;
        }
    }

    @BeforeEach
    void open() throws IOException {
        console = new Console();
        console.trackMouse(Terminal.MouseTracking.Any);
        MouseButtons buttons = new MouseButtons(Host.of(game).devices(), console);
        decoder = new InputDecoder(event -> buttons.follow((TerminalEvent.Mouse) event));
        game.add(WindowsMouseTestSystems.note(this));
    }

    @PerWorld
    void note(EventReader<KeyPress> all) {
        all.forEach(press -> presses.add(press.key()));
    }

    @AfterEach
    void close() throws IOException {
        console.close();
    }

    private List<Key> downAfter(int flags, int buttons) throws IOException {
        console.record(flags, buttons);
        for (int next = console.reader().read(1);
                next >= 0;
                next = console.reader().read(1)) {
            decoder.accept((char) next);
        }
        game.tick();
        return game.world().resource(Input.class).down();
    }

    @ParameterizedTest
    @CsvSource({"1, MouseLeft", "2, MouseRight", "4, MouseMiddle"})
    void eachButtonIsItselfUntilItsRelease(int bit, String name) throws IOException {
        assertThat(downAfter(CLICKED, bit)).map(Key::toString).containsExactly(name);
        assertThat(downAfter(CLICKED, 0)).isEmpty();
    }

    @Test
    void aDragIsOnePress() throws IOException {
        downAfter(MOVED, 0);
        downAfter(CLICKED, LEFT);
        assertThat(downAfter(MOVED, LEFT)).containsExactly(Key.MOUSE_LEFT);
        assertThat(presses).containsExactly(Key.MOUSE_LEFT);
    }

    @Test
    void aButtonThatCameUpOutsideTheConsoleIsReleasedByTheNextMove() throws IOException {
        downAfter(CLICKED, LEFT);
        assertThat(downAfter(MOVED, 0)).isEmpty();
    }

    @Test
    void theWheelTurnsBothWays() throws IOException {
        downAfter(WHEELED, A_NOTCH_FORWARD);
        downAfter(WHEELED, -A_NOTCH_FORWARD);
        assertThat(presses).containsExactly(Key.WHEEL_UP, Key.WHEEL_DOWN);
    }
}
