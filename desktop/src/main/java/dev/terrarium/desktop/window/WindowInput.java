package dev.terrarium.desktop.window;

import dev.terrarium.engine.Game;
import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.render.Fit;
import java.awt.Canvas;
import java.awt.Frame;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.geom.AffineTransform;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Collects a window's events on AWT's thread, and hands them to the game on the loop's. */
final class WindowInput {
    private static final Map<Integer, Key> BUTTONS = Map.of(
            MouseEvent.BUTTON1,
            Key.MOUSE_LEFT,
            MouseEvent.BUTTON2,
            Key.MOUSE_MIDDLE,
            MouseEvent.BUTTON3,
            Key.MOUSE_RIGHT);

    private final Game game;
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
    // By physical key, since Shift may have changed its character by the time that it comes up.
    private final Map<Integer, Key> down = new HashMap<>();
    private Fit picture = new Fit(1, 0, 0, 1, 1);
    private AffineTransform device = new AffineTransform();
    private volatile boolean closed;

    WindowInput(Game game, Frame frame, Canvas canvas) {
        this.game = game;
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                closed = true;
            }
        });
        canvas.setFocusTraversalKeysEnabled(false);
        canvas.addKeyListener(new Keyboard());
        canvas.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                waiting.add(() -> {
                    down.clear();
                    game.releaseAll();
                });
            }
        });
        Mouse mouse = new Mouse();
        canvas.addMouseListener(mouse);
        canvas.addMouseMotionListener(mouse);
        canvas.addMouseWheelListener(mouse);
    }

    Game game() {
        return game;
    }

    void setPicture(Fit fit, AffineTransform pointsToPixels) {
        picture = fit;
        device = pointsToPixels;
    }

    /** Returns false once the window has been closed. */
    boolean feed() {
        for (Runnable next = waiting.poll(); next != null; next = waiting.poll()) {
            next.run();
        }
        return !closed;
    }

    private static KeyPress press(Key key, InputEvent event) {
        return new KeyPress(key, event.isShiftDown() && key.code() < 0, event.isControlDown(), event.isAltDown());
    }

    private final class Keyboard extends KeyAdapter {
        @Override
        public void keyPressed(KeyEvent event) {
            int id = event.getExtendedKeyCode();
            if (event.isControlDown() && event.getKeyCode() == KeyEvent.VK_C) {
                closed = true;
                return;
            }
            AwtKeys.of(event)
                    .map(key -> press(key, event))
                    .ifPresent(press -> waiting.add(() -> {
                        Key before = down.put(id, press.key());
                        if (before != null
                                && Character.toLowerCase(before.code())
                                        != Character.toLowerCase(press.key().code())) {
                            game.release(before);
                        }
                        game.press(press);
                    }));
        }

        @Override
        public void keyReleased(KeyEvent event) {
            int id = event.getExtendedKeyCode();
            waiting.add(() -> Optional.ofNullable(down.remove(id)).ifPresent(game::release));
        }
    }

    private final class Mouse extends MouseAdapter {
        @Override
        public void mouseMoved(MouseEvent event) {
            int x = event.getX();
            int y = event.getY();
            waiting.add(() -> game.hosted()
                    .pointAt(
                            picture.across((x + 0.5) * device.getScaleX()),
                            picture.down((y + 0.5) * device.getScaleY())));
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            mouseMoved(event);
        }

        @Override
        public void mousePressed(MouseEvent event) {
            mouseMoved(event);
            button(event).map(key -> press(key, event)).ifPresent(press -> waiting.add(() -> click(press)));
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            button(event).ifPresent(key -> waiting.add(() -> game.release(key)));
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            KeyPress press = press(event.getWheelRotation() < 0 ? Key.WHEEL_UP : Key.WHEEL_DOWN, event);
            for (int notch = 0; notch < Math.abs(event.getWheelRotation()); notch++) {
                waiting.add(() -> {
                    click(press);
                    game.release(press.key());
                });
            }
        }

        private void click(KeyPress press) {
            if (game.hosted().wantsMouse()) {
                game.press(press);
            }
        }

        private Optional<Key> button(MouseEvent event) {
            return Optional.ofNullable(BUTTONS.get(event.getButton()));
        }
    }
}
