package dev.terrarium.gpu.test;

import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.sdl.SDLJoystick.*;

import dev.terrarium.ecs.PerWorld;
import dev.terrarium.engine.Actions;
import dev.terrarium.engine.ButtonAction;
import dev.terrarium.engine.Cross;
import dev.terrarium.engine.DirectionAction;
import dev.terrarium.engine.Gamepad;
import dev.terrarium.engine.Local;
import dev.terrarium.engine.Players;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.Vec2;
import dev.terrarium.launcher.Launcher;
import dev.terrarium.support.Notes;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

/** A game that notes its first player's actions. Each line of its input works a virtual gamepad of SDL's. */
public final class GamepadProbe {
    private static final DirectionAction MOVE = DirectionAction.of("move", Cross.LEFT_STICK);
    private static final ButtonAction FIRE = ButtonAction.of("fire", Gamepad.SOUTH);
    private static final ButtonAction THRUST = ButtonAction.of("thrust", Gamepad.RIGHT_TRIGGER);

    private final Notes notes = new Notes(Path.of(System.getProperty("notes")));
    private final Queue<String> lines = new ConcurrentLinkedQueue<>();
    private String latest = "";
    private int id;
    private long joystick;

    public static void main(String[] args) {
        GamepadProbe probe = new GamepadProbe();
        Thread reader = new Thread(() -> new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(probe.lines::add));
        reader.setDaemon(true);
        reader.start();
        new Launcher("probe").launch(new String[] {"--display", "window", "--renderer", "gpu"}, game -> {
            game.pixels(64, 64).actions(MOVE, FIRE, THRUST);
            game.local().add(GamepadProbeSystems.work(probe), GamepadProbeSystems.note(probe));
        });
    }

    @PerWorld
    void work(Local local) {
        String[] words = String.valueOf(lines.poll()).split(" ", -1);
        switch (words[0]) {
            case "plug" -> plug();
            case "unplug" -> SDL_DetachVirtualJoystick(id);
            case "axis" -> SDL_SetJoystickVirtualAxis(joystick, Integer.parseInt(words[1]), Short.parseShort(words[2]));
            case "south" -> SDL_SetJoystickVirtualButton(joystick, SDL_GAMEPAD_BUTTON_SOUTH, words[1].equals("down"));
            case "rumble" -> local.controller(0).rumble(1, 5);
            default -> {}
        }
    }

    private void plug() {
        SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc()
                .version(SDL_VirtualJoystickDesc.SIZEOF)
                .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
                .naxes((short) SDL_GAMEPAD_AXIS_COUNT)
                .nbuttons((short) SDL_GAMEPAD_BUTTON_MISC1)
                .Rumble((data, low, high) -> {
                    notes.note("rumble", Short.toUnsignedInt(low) + "," + Short.toUnsignedInt(high));
                    return true;
                });
        // LWJGL's own call refuses the callbacks that are left null.
        id = JNI.invokePI(description.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        joystick = SDL_OpenJoystick(id);
    }

    @PerWorld
    void note(Players players) {
        Actions player = players.of(new Seat(0));
        Vec2 way = player.direction(MOVE);
        String now = String.format(
                Locale.ROOT,
                "%.1f,%.1f %s %.1f",
                way.x(),
                way.y(),
                player.isHeld(FIRE) ? "fire" : "-",
                player.pressure(THRUST));
        if (!now.equals(latest)) {
            notes.note("player", now);
            latest = now;
        }
    }
}
