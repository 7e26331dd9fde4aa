package dev.terrarium.desktop.test;

import dev.terrarium.desktop.window.WindowDisplay;
import dev.terrarium.support.KeyProbe;
import java.awt.Component;
import java.awt.Frame;
import java.awt.Toolkit;
import java.awt.event.MouseWheelEvent;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** Plays a key probe in a window. X11 has only whole notches of the wheel, so each line of input is posted as a touchpad's turn. */
public final class WindowKeyProbe {
    private WindowKeyProbe() {}

    public static void main(String[] args) {
        Thread touchpad = new Thread(() -> new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(line -> turnWheel(Double.parseDouble(line))));
        touchpad.setDaemon(true);
        touchpad.start();
        KeyProbe.playOn(WindowDisplay.open("probe"));
    }

    /** The rounded figure is a whole notch however small the turn, as on a Mac. */
    private static void turnWheel(double notches) {
        Component canvas = Frame.getFrames()[0].getComponent(0);
        Toolkit.getDefaultToolkit()
                .getSystemEventQueue()
                .postEvent(new MouseWheelEvent(
                        canvas,
                        MouseWheelEvent.MOUSE_WHEEL,
                        0,
                        0,
                        1,
                        1,
                        1,
                        1,
                        0,
                        false,
                        MouseWheelEvent.WHEEL_UNIT_SCROLL,
                        1,
                        (int) Math.signum(notches),
                        notches));
    }
}
