package dev.terrarium.checks.games;

import dev.terrarium.ecs.EventReader;
import dev.terrarium.ecs.PerWorld;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Canvas;
import dev.terrarium.engine.Color;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.launcher.Launcher;
import java.util.concurrent.locks.LockSupport;

/** Shows awkward text and the keys pressed. The key x throws, h hangs, and n changes the text. */
public final class Probe {
    private final StringBuilder keys = new StringBuilder();

    @PerWorld
    void read(EventReader<KeyPress> presses) {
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
        canvas.text(0, 2, "\033[2J\033]0;title\007", Color.DEFAULT);
        canvas.text(0, 3, "keys: " + keys + ".", Color.DEFAULT);
    }

    public static void main(String[] args) {
        Probe probe = new Probe();
        new Launcher("probe")
                .launch(
                        args,
                        game -> game.quitOn(Key.of('q'))
                                .add(ProbeSystems.read(probe))
                                .paint(probe::paint));
    }
}
