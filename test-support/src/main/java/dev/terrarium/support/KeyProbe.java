package dev.terrarium.support;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.engine.Actions;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Cross;
import dev.terrarium.engine.DirectionAction;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.TypedText;
import dev.terrarium.engine.Vec2;
import dev.terrarium.engine.host.Display;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Games that keep {@link Notes} of what the keyboard does to them. Each quits on q. */
public final class KeyProbe {
    /** Which game is played. */
    public enum Kind {
        /** Two players move and fire: one with WASD and Shift, and one with the arrows and the key right of P. */
        ACTIONS,
        /** The same, and Ctrl-C is the game's. */
        KEEPING_CONTROL_C,
        /** The same, with a text field open. */
        TYPING,
        /** It has no actions, and its simulation binds the character w to "up". */
        CHARACTERS
    }

    private static final DirectionAction MOVE = DirectionAction.of("move", Cross.WASD);
    private static final ButtonAction FIRE = ButtonAction.of("fire", Key.SHIFT);

    private final Notes notes;
    private final Map<String, String> latest = new HashMap<>();

    private KeyProbe(Notes notes) {
        this.notes = notes;
    }

    private void noteChange(String subject, Object value) {
        if (!value.toString().equals(latest.put(subject, value.toString()))) {
            notes.note(subject, value);
        }
    }

    @PerWorld
    void devices(Local local, Input input, EventReader<KeyPress> presses, EventReader<TypedText> texts) {
        for (KeyPress press : presses) {
            notes.note("press", (press.control() ? "Ctrl+" : "") + (press.alt() ? "Alt+" : "") + press.key());
        }
        texts.forEach(typed -> notes.note("text", typed.text()));
        noteChange("down", input.down());
        noteChange(
                "labels",
                "wasdy"
                        .chars()
                        .mapToObj(place -> local.labelOf(Key.at((char) place)))
                        .collect(Collectors.joining()));
    }

    @PerWorld
    void players(Players players) {
        for (int seat = 0; seat < 2; seat++) {
            Actions player = players.of(new Seat(seat));
            Vec2 way = player.direction(MOVE);
            noteChange(
                    "player " + (seat + 1),
                    (int) Math.signum(way.x()) + "," + (int) Math.signum(way.y())
                            + (player.isHeld(FIRE) ? " fire" : ""));
        }
    }

    @PerWorld
    void characters(Input input) {
        noteChange("up", input.isHeld("up"));
    }

    /** Plays on a display and closes it. The system properties {@code kind} and {@code notes} name the game and its file. */
    public static void playOn(Display display) {
        KeyProbe probe = new KeyProbe(new Notes(Path.of(System.getProperty("notes"))));
        Kind kind = Kind.valueOf(System.getProperty("kind"));
        Game game = new Game(0)
                .quitOn(Key.of('q'))
                .paint((world, canvas) -> canvas.fill(0, 20, 10, 4, Color.rgb(0xFF0000)));
        game.local().usePointer().add(KeyProbeSystems.devices(probe));
        if (kind == Kind.CHARACTERS) {
            game.bind("up", Key.of('w')).add(KeyProbeSystems.characters(probe));
        } else {
            game.players(2, 2).actions(MOVE, FIRE).add(KeyProbeSystems.players(probe));
            game.local().controller(1).bind(MOVE, Cross.ARROWS).bind(FIRE, Key.at('['));
        }
        if (kind == Kind.KEEPING_CONTROL_C) {
            game.keepShortcut(new KeyPress(Key.of('c'), false, true, false));
        }
        game.local().setTyping(kind == Kind.TYPING);
        Probe.play(game, display);
    }

    /** The options of a JVM that is to play one of the games. */
    public static String[] options(Kind kind, Notes notes) {
        return new String[] {"-Dkind=" + kind, "-Dnotes=" + notes.file(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"
        };
    }
}
