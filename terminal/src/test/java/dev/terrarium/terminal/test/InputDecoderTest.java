package dev.terrarium.terminal.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.engine.KeyPress;
import dev.terrarium.terminal.input.InputDecoder;
import dev.terrarium.terminal.input.TerminalEvent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputDecoderTest {
    private final List<String> events = new ArrayList<>();
    private final InputDecoder decoder = new InputDecoder(event -> events.add(describe(event)));

    private static String describe(TerminalEvent event) {
        if (event instanceof TerminalEvent.Typed typed) return describe(typed.press());
        if (event instanceof TerminalEvent.KeyDown down) return describe(down.press());
        if (event instanceof TerminalEvent.Text text) return "text:" + text.text();
        if (event instanceof TerminalEvent.KeyUp up) return "up" + up.id();
        if (event instanceof TerminalEvent.Mouse mouse)
            return mouse.button()
                            .map(button -> describe(button) + (mouse.down() ? "" : "Up"))
                            .orElse("") + "@" + mouse.column() + "," + mouse.row();
        if (event instanceof TerminalEvent.Signal signal) return signal.suspend() ? "suspend" : "interrupt";
        return event instanceof TerminalEvent.FocusLost ? "blur" : "report";
    }

    private static String describe(KeyPress press) {
        return (press.control() ? "Ctrl+" : "")
                + (press.alt() ? "Alt+" : "")
                + (press.shift() ? "Shift+" : "")
                + press.key();
    }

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
            %%[<0;10;5M    | Escape MouseLeft@9,4
            %[?2026;2$yq   | report q
            %[1;%[A        | Up
            %[99999999999~ | report
            %[<35;300;2M   | @299,1
            %[<18;1;1m     | Ctrl+MouseRightUp@0,0
            %[<65;1;1M     | WheelDown@0,0
            %[I%[O         | report blur
            %[97;;97u      | a
            %[97:65;2;65u  | A
            %[46:62;2u     | >
            %[97;1:3u      | up97
            %[27u%[13;2u   | Escape Shift+Enter
            %[1;1:2A       | Up
            %[3;1:3~       | up-10
            %[57400;129u   | 1
            %[57419u       | Up
            %[57441;2u     | Shift+Shift
            %[57448;5u     | Ctrl+Control
            %[57358;65u    | report
            %[0;;28450:23383u | text:漢字
            %[113;65u      | Q
            %[1094::119;1:3u | up119
            %[122;5u       | suspend
            %[1089::99;5u  | interrupt
            %[9999999u     | report
            %[113;9u       | report
            %[MCq1x        | @80,16 x
            %[M"+&%[M#+&   | MouseRight@10,5 @10,5
            %[M`ā!         | WheelUp@224,0
            %[<0;1q        | q
            %_[_<1         | Escape [ < 1
            %_[<x          | Escape [ < x
            %_%[A          | Escape Up
            """)
    void decodes(String input, String expected) {
        assertThat(decode(input)).isEqualTo(expected);
    }

    /** A stall in the first two characters cannot be told from the Escape key, or from Alt and a bracket. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %~[<0;31;11M | Escape MouseLeft@30,10
            %[~<0;31;11M | Alt+[ MouseLeft@30,10
            %[<~0;31;11M | MouseLeft@30,10
            %[<0;3~1;11M | MouseLeft@30,10
            %[<0;31;11~M | MouseLeft@30,10
            %[M~ ?~+     | MouseLeft@30,10
            %[119;1~:3u  | up119
            """)
    void theTailOfAStalledReportIsNeverTyped(String input, String expected) {
        assertThat(decode(input.replace("~", "_".repeat(14)))).isEqualTo(expected);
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
