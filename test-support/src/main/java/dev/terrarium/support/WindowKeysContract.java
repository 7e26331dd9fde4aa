package dev.terrarium.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.terrarium.support.KeyProbe.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Presses real keys in a window, under real layouts. Each kind of window extends it. Keys are named by their places on a US keyboard. */
@Tag("displays")
@Tag("slow")
@SuppressWarnings("NullAway.Init") // JUnit calls open before each test.
public abstract class WindowKeysContract {

    protected Xvfb desktop;
    protected Notes notes;

    /** A main class that plays {@link KeyProbe} in the window under test. */
    protected abstract Class<?> probe();

    @BeforeAll
    static void requireTools() {
        Command.requireTools("Xvfb", "xdotool", "setxkbmap", "import", "timeout");
    }

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        desktop = new Xvfb(folder);
        notes = new Notes(folder.resolve("notes"));
    }

    @AfterEach
    void close() {
        desktop.close();
    }

    protected final Process play(Kind kind, String layout) throws IOException {
        desktop.layout(layout);
        return desktop.startProbe(Project.java(probe(), KeyProbe.options(kind, notes)));
    }

    /** Returns once the game has seen all that was pressed before, and so has not quit. */
    private void catchUp() {
        desktop.keys("+Left");
        notes.await("player 2", "-1,0");
        desktop.keys("-Left");
        notes.await("player 2", "0,0");
    }

    private static void assertQuits(Process game) throws InterruptedException {
        assertThat(game.waitFor(30, TimeUnit.SECONDS)).isTrue();
        assertThat(game.exitValue()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"us", "ru", "fr", "de"})
    void wasdMovesByPlaceAndNeverQuits(String layout) throws IOException {
        play(Kind.ACTIONS, layout);
        desktop.keys("+w", "+a");
        notes.await("player 1", "-1,-1");
        desktop.keys("-w", "-a", "+s", "+d");
        notes.await("player 1", "1,1");
        desktop.keys("-s", "-d");
        notes.await("player 1", "0,0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ru", "gr", "il"})
    void aBoundLatinLetterWorksUnderALayoutWithNone(String layout) throws IOException {
        play(Kind.CHARACTERS, layout);
        desktop.keys("+w");
        notes.await("up", "true");
        desktop.keys("-w");
        notes.await("up", "false");
    }

    @Test
    void aKeyCountsAsItsCharacterAndAsItsPlace() throws IOException {
        play(Kind.CHARACTERS, "de");
        desktop.keys("+y");
        notes.await("down", "[z, At y]");
    }

    @ParameterizedTest
    @CsvSource({"us, ru, ц", "ru, fr, z"})
    void aHeldKeyFollowsTheFingerThroughASwitchOfLayout(String first, String second, String repeated)
            throws IOException {
        play(Kind.ACTIONS, first);
        desktop.keys("+w");
        notes.await("player 1", "0,-1");
        desktop.layout(second);
        notes.await("press", repeated);
        assertThat(notes.of("player 1")).containsExactly("0,0", "0,-1");
        desktop.keys("-w");
        notes.await("down", "[]");
    }

    @Test
    void aHeldKeyFollowsTheFingerThroughShift() throws IOException {
        play(Kind.ACTIONS, "fr");
        desktop.keys("+2");
        notes.await("down", "[é, At 2]");
        desktop.keys("+Shift");
        notes.await("down", "[é, At 2, Shift]");
        desktop.keys("-2");
        notes.await("down", "[Shift]");
    }

    @Test
    void shiftControlAndAltAreKeys() throws IOException {
        play(Kind.ACTIONS, "us");
        desktop.keys("+Shift", "+Control", "+Alt");
        notes.await("down", "[Shift, Control, Alt]");
        desktop.keys("-Shift", "-Control", "-Alt");
        notes.await("down", "[]");
    }

    @Test
    void shiftIsDownUntilBothShiftKeysAreUp() throws IOException {
        play(Kind.ACTIONS, "us");
        desktop.keys("+Shift", "+RightShift", "-Shift");
        catchUp();
        assertThat(notes.of("player 1")).containsExactly("0,0", "0,0 fire");
        desktop.keys("-RightShift");
        notes.await("player 1", "0,0");
    }

    @Test
    void twoPlayersShareTheKeyboard() throws IOException {
        play(Kind.ACTIONS, "de");
        desktop.keys("+d", "+Shift", "+Up", "+[");
        notes.await("player 1", "1,0 fire");
        notes.await("player 2", "0,-1 fire");
        desktop.keys("-d", "-[");
        notes.await("player 1", "0,0 fire");
        notes.await("player 2", "0,-1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            de | = e e                              | ée
            de | +Shift = e -Shift = +Shift a -Shift | ÈÁ
            de | +AltGr q -AltGr y ;                | @zö
            fr | [ e [ Space [ [ x                  | ê^^x
            fr | [ Backspace e                      | e
            gr | ; a                                | ά
            ru | +Shift l -Shift f                  | Да
            us | +Control v -Control +Alt 1 -Alt k  | k
            """)
    void textIsWhatTheLayoutMakesOfTheKeys(String layout, String keys, String text) throws IOException {
        play(Kind.TYPING, layout);
        desktop.keys(keys.split(" ", -1));
        notes.awaitText(text);
    }

    @Test
    void keysTypeThoughNoTextFieldIsOpen() throws IOException {
        play(Kind.ACTIONS, "de");
        desktop.keys("+Shift", "y", "-Shift", "+Control", "v", "-Control", "+AltGr", "e", "-AltGr", ";");
        notes.awaitText("Z€ö");
    }

    @Test
    void anAccentedLetterIsOnePress() throws IOException {
        play(Kind.CHARACTERS, "de");
        desktop.keys("=", "e", "Enter");
        notes.await("press", "Enter");
        assertThat(notes.of("press")).containsExactly("é", "Enter");
    }

    @Test
    void aDeadKeyAndTheKeyAfterItCanBeHeld() throws IOException {
        play(Kind.ACTIONS, "fr");
        desktop.keys("+[", "+a");
        notes.await("player 2", "0,0 fire");
        notes.await("player 1", "-1,0");
    }

    @ParameterizedTest
    @CsvSource({"fr, ZQSDY", "de, WASDZ", "ru, ЦФЫВН", "gr, ςΑΣΔΥ"})
    void placesAreLabelledByTheLayoutBeforeAnyKeyIsPressed(String layout, String labels) throws IOException {
        play(Kind.ACTIONS, layout);
        notes.await("labels", labels);
    }

    @Test
    void afterASwitchOfLayoutOneKeyChangesEveryLabel() throws IOException {
        play(Kind.ACTIONS, "ru");
        notes.await("labels", "ЦФЫВН");
        desktop.layout("fr");
        desktop.keys("w");
        notes.await("labels", "ZQSDY");
    }

    @Test
    void altGrChangesNoLabel() throws IOException {
        play(Kind.ACTIONS, "de");
        notes.await("labels", "WASDZ");
        desktop.keys("+AltGr", "a", "-AltGr");
        catchUp();
        assertThat(notes.of("labels")).last().isEqualTo("WASDZ");
    }

    @Test
    void qQuitsWithCapsLock() throws Exception {
        Process game = play(Kind.CHARACTERS, "us");
        desktop.keys("CapsLock", "e");
        notes.awaitText("E");
        desktop.keys("q");
        assertQuits(game);
    }

    @ParameterizedTest
    @ValueSource(strings = {"us", "ru"})
    void controlCQuits(String layout) throws Exception {
        Process game = play(Kind.ACTIONS, layout);
        desktop.keys("+Control", "c");
        assertQuits(game);
    }

    @ParameterizedTest
    @CsvSource({"us, Ctrl+c", "ru, Ctrl+с"})
    void aGameCanKeepControlC(String layout, String press) throws IOException {
        play(Kind.KEEPING_CONTROL_C, layout);
        desktop.keys("+Control", "c", "-Control");
        catchUp();
        assertThat(notes.of("press")).startsWith(press);
    }

    @Test
    void aNotchOfTheWheelIsAPress() throws IOException {
        play(Kind.ACTIONS, "us");
        desktop.run("xdotool", "mousemove", "--window", desktop.window(), "9", "9", "click", "4", "click", "5");
        notes.await("press", "WheelDown");
        assertThat(notes.of("press")).containsExactly("WheelUp", "WheelDown");
    }
}
