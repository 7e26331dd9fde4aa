package dev.terrarium.terminal.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.engine.KeyPress;
import dev.terrarium.terminal.input.InputDecoder;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputDecoderTest {
    private final List<String> events = new ArrayList<>();
    private final InputDecoder decoder = new InputDecoder(new InputDecoder.Listener() {
        @Override
        public void pressed(KeyPress press) {
            events.add((press.control() ? "Ctrl+" : "")
                    + (press.alt() ? "Alt+" : "")
                    + (press.shift() ? "Shift+" : "")
                    + press.key());
        }

        @Override
        public void reported(String report) {
            events.add("report");
        }
    });

    /** % stands for Escape and _ for a pause. Input ends with a long silence. */
    private String decode(String input) {
        for (char next : (input + "_".repeat(20)).toCharArray()) {
            if (next == '_') decoder.pause();
            else decoder.accept(next == '%' ? '\033' : next);
        }
        return String.join(" ", events);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            qQé😀          | q Q é 😀
            %              | Escape
            %%             | Escape Escape
            %_q            | Escape q
            %q             | Alt+q
            %[             | Alt+[
            %[A%OB%[C%OD   | Up Down Right Left
            %[1;5A%[1;4B   | Ctrl+Up Alt+Shift+Down
            %%[A%[a%Ob     | Alt+Up Shift+Up Ctrl+Down
            %[1~%[H%[4~%OF | Home Home End End
            %[3~%[3$%[5^   | Delete Shift+Delete Ctrl+PageUp
            %OP%[[B%[24~   | F1 F2 F12
            %[Z            | Shift+Tab
            %[_1_;_5_A     | Ctrl+Up
            %%[<0;10;5M    | Escape report
            %[?2026;2$yq   | report q
            %[1;%[A        | Up
            %[99999999999~ | report
            """)
    void decodes(String input, String expected) {
        assertThat(decode(input)).isEqualTo(expected);
    }

    @Test
    void controlCharactersAreKeysApartFromThoseThatAreSignals() {
        assertThat(decode("\r\t\177\001\003\032\034\000 ")).isEqualTo("Enter Tab Backspace Ctrl+a Space");
    }

    @Test
    void anEndlessSequenceIsDroppedWithoutLosingTheNextKey() {
        assertThat(decode("%[" + "1;".repeat(1_000_000) + "Aq")).isEqualTo("report q");
    }
}
