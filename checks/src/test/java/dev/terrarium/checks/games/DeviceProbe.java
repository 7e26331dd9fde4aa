package dev.terrarium.checks.games;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.engine.Actions;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Cross;
import dev.terrarium.engine.DirectionAction;
import dev.terrarium.engine.Fingers;
import dev.terrarium.engine.Gamepad;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.TypedText;
import dev.terrarium.engine.Vec2;
import dev.terrarium.launcher.Launcher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Prints a line for each thing that its devices do. With {@code --greedy 1} it also binds Control, Alt and F5. */
public final class DeviceProbe {
    private static final ButtonAction FORWARD = ButtonAction.of("forward", Key.at('w'), Gamepad.SOUTH);
    private static final ButtonAction MORE = ButtonAction.of("more", Key.at('='));
    private static final ButtonAction USE = ButtonAction.of("use", Key.of('e'), Key.of('p'));
    private static final ButtonAction SPRINT = ButtonAction.of("sprint", Key.SHIFT);
    private static final ButtonAction CROUCH = ButtonAction.of("crouch", Key.CONTROL);
    private static final ButtonAction LEAN = ButtonAction.of("lean", Key.ALT);
    private static final ButtonAction QUICK = ButtonAction.of("quick", Key.F5);
    private static final DirectionAction AIM = DirectionAction.of("aim", Cross.RIGHT_STICK);

    private final Map<String, String> states = new HashMap<>();

    private DeviceProbe() {}

    private void printIfNew(String subject, Object state) {
        if (!state.toString().equals(states.put(subject, state.toString()))) {
            System.out.println(subject + " " + state);
        }
    }

    @PerWorld
    void printActions(Players players) {
        for (Actions player : players.all()) {
            String seat = "seat" + player.seat().index();
            for (ButtonAction button : List.of(FORWARD, MORE, USE, SPRINT, CROUCH, LEAN, QUICK)) {
                if (player.isPressed(button)) System.out.println(seat + " +" + button.name());
                if (player.isReleased(button)) System.out.println(seat + " -" + button.name());
            }
            Vec2 aim = player.direction(AIM);
            printIfNew("aim" + player.seat().index(), Math.round(aim.x() * 10) + "," + Math.round(aim.y() * 10));
        }
    }

    @PerWorld
    void printDevices(
            Local local, Input input, Fingers fingers, EventReader<KeyPress> presses, EventReader<TypedText> texts) {
        presses.forEach(press -> System.out.println("key " + (press.control() ? "Ctrl-" : "") + press.key()));
        texts.forEach(typed -> typed.text().chars().forEach(unit -> System.out.println("text " + (char) unit)));
        for (Fingers.Finger finger : fingers.all()) {
            String place =
                    (int) finger.onScreen().x() + "," + (int) finger.onScreen().y();
            if (finger.pressed()) System.out.println("finger down " + place);
            if (!place.equals(states.put("finger" + finger.id(), place)) && !finger.pressed()) {
                System.out.println("finger at " + place);
            }
            if (finger.released()) System.out.println("finger up " + place);
        }
        printIfNew("button", input.isHeld(Key.MOUSE_LEFT));
        printIfNew("label", local.labelOf(Key.at('w')));
        printIfNew("gamepad", local.controller(0).hasGamepad());
        printIfNew("tick", local.simulation().time().tick());
    }

    public static void main(String[] args) {
        Launcher launcher = new Launcher("devices");
        Supplier<Integer> greedy = launcher.intFlag("--greedy", 0, 0, 1, "Bind keys that a browser has a use for.");
        launcher.launch(args, game -> {
            DeviceProbe probe = new DeviceProbe();
            game.pixels(100, 100)
                    .players(1, 2)
                    .actions(FORWARD, MORE, USE, SPRINT, AIM)
                    .quitOn(Key.of('q'))
                    .keepShortcut(new KeyPress(Key.of('s'), false, true, false))
                    .add(DeviceProbeSystems.printActions(probe));
            if (greedy.get() == 1) {
                game.actions(CROUCH, LEAN, QUICK);
            }
            game.local().usePointer().add(DeviceProbeSystems.printDevices(probe));
            game.local().controller(1).bind(FORWARD, Key.UP);
        });
    }
}
