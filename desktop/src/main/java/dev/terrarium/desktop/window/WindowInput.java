package dev.terrarium.desktop.window;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.TickInput;
import dev.terrarium.engine.render.Fit;
import java.awt.Canvas;
import java.awt.Frame;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.geom.AffineTransform;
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

    private final DevicePort devices;
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();

    private Fit picture = new Fit(1, 0, 0, 1, 1);
    private AffineTransform device = new AffineTransform();
    private volatile boolean closed;

    WindowInput(DevicePort devices, Frame frame, Canvas canvas) {
        this.devices = devices;
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                closed = true;
            }
        });
        canvas.setFocusTraversalKeysEnabled(false);
        Platform platform = Platform.current();
        canvas.enableInputMethods(platform.composesText());
        canvas.addKeyListener(new WindowKeys(platform, devices, waiting::add, () -> closed = true));
        FirstLabel.ask(platform, (place, character) -> waiting.add(() -> devices.label(place, character)));
        canvas.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                waiting.add(devices::releaseAll);
            }
        });
        Mouse mouse = new Mouse();
        canvas.addMouseListener(mouse);
        canvas.addMouseMotionListener(mouse);
        canvas.addMouseWheelListener(mouse);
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

    private final class Mouse extends MouseAdapter {
        @Override
        public void mouseMoved(MouseEvent event) {
            int x = event.getX();
            int y = event.getY();
            waiting.add(() -> devices.pointAt(
                    picture.across((x + 0.5) * device.getScaleX()), picture.down((y + 0.5) * device.getScaleY())));
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            mouseMoved(event);
        }

        @Override
        public void mousePressed(MouseEvent event) {
            mouseMoved(event);
            button(event)
                    .map(key -> AwtKeys.press(key.code(), event))
                    .ifPresent(press -> waiting.add(() -> click(press)));
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            button(event).ifPresent(key -> waiting.add(() -> devices.keyUp(key.code())));
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            waiting.add(() -> {
                if (devices.wantsMouse()) {
                    devices.turnWheel(
                            event.getPreciseWheelRotation(),
                            event.isShiftDown(),
                            event.isControlDown(),
                            event.isAltDown());
                }
            });
        }

        private void click(TickInput.Press press) {
            if (devices.wantsMouse()) {
                devices.keyDown(press.key(), press, DevicePort.NO_PLACE);
            }
        }

        private Optional<Key> button(MouseEvent event) {
            return Optional.ofNullable(BUTTONS.get(event.getButton()));
        }
    }
}
