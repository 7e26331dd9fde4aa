package dev.terrarium.support;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.EventWriter;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Game;
import dev.terrarium.engine.Input;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.Plugin;
import dev.terrarium.engine.Pointer;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Sound;
import dev.terrarium.engine.Sprite;
import dev.terrarium.engine.Tone;
import dev.terrarium.engine.host.Display;
import dev.terrarium.engine.run.Loop;
import dev.terrarium.engine.run.Runner;
import dev.terrarium.engine.run.SystemClock;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/**
 * Shows awkward text and its input. The key x throws, h hangs, n changes the text, s plays a tone and m a missing sound.
 * A block at the bottom is green while the right arrow is held, and another marks the last click.
 */
public final class Probe implements Plugin {
    private final StringBuilder keys = new StringBuilder();

    private Position click = new Position(-9, -9);
    private int taps;

    @PerWorld
    void read(
            EventReader<KeyPress> presses,
            Input input,
            Pointer pointer,
            EventWriter<Tone> tones,
            EventWriter<Sound> sounds) {
        if (input.isPressed(Key.MOUSE_LEFT)) click = pointer.inWorld();
        if (input.isPressed(Key.of('s'))) tones.send(Tone.of(440, 0.1f));
        if (input.isPressed(Key.of('m'))) sounds.send(Sound.of("absent.wav"));
        if (input.isPressed(Key.RIGHT)) taps++;
        for (KeyPress press : presses) {
            keys.append(press.key()).append(' ');
            if (press.key().equals(Key.of('x'))) throw new IllegalStateException("the probe was told to fail");
            while (press.key().equals(Key.of('h'))) {
                LockSupport.park();
            }
        }
    }

    private void paint(World world, Canvas canvas) {
        canvas.text(0, 0, "rgb", Color.rgb(0xB74843), Color.BLACK);
        canvas.text(0, 1, keys.indexOf("n") < 0 ? "漢字e\u0301❤\uFE0F🇫🇷" : "a漢", Color.DEFAULT);
        canvas.text(20, 1, "|", Color.DEFAULT);
        Input input = world.resource(Input.class);
        canvas.text(
                0,
                4,
                "held: " + input.down() + " taps: " + taps + " tick: "
                        + world.time().tick(),
                Color.DEFAULT);
        canvas.fill(0, 20, 10, 4, Color.rgb(input.isHeld(Key.RIGHT) ? 0x00FF00 : 0xFF0000));
        canvas.draw(click, Sprite.of("X", Color.rgb(0x0000FF)).withBackground(Color.rgb(0x0000FF)));
        canvas.text(0, 2, "\033[2J\033]0;title\007", Color.DEFAULT);
        canvas.text(0, 3, "keys: " + keys + ".", Color.DEFAULT);
    }

    @Override
    public void install(Game game) {
        game.usePointer().quitOn(Key.of('q')).add(ProbeSystems.read(this)).paint(this::paint);
    }

    /** The tick that a screen shows, or 0 if it shows none. */
    public static long tickOf(String screen) {
        return Pattern.compile("tick: (\\d+)")
                .matcher(screen)
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)))
                .findFirst()
                .orElse(0);
    }

    /** Plays on a display and closes it, for the tests of modules that lie below the launcher. */
    public static void playOn(Display display) {
        play(new Game(0).install(new Probe()), display);
    }

    static void play(Game game, Display display) {
        try (display) {
            new Loop(Runner.plain(game), new SystemClock(), game.ticksPerSecond()).run(display, Long.MAX_VALUE);
        }
    }
}
