package dev.terrarium.web.page;

import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;

/**
 * What devices.js calls as each event happens, since only then can the browser be stopped from acting on it. A {@code code} and a
 * {@code key} are a {@code KeyboardEvent}'s. Places are fractions of the canvas.
 */
interface DeviceListener extends JSObject {
    /** Returns whether the browser must not act on the press. */
    boolean keyDown(String code, String key, boolean shift, boolean control, boolean alt);

    void keyUp(String code);

    void type(String text);

    void label(String code, String key);

    /** Takes a label from a key that is about to go down with no modifier. Returns whether it is news, as after a change of layout. */
    boolean learn(String code, String key);

    void releaseAll();

    void pointAt(float across, float down);

    void buttonDown(int button, boolean shift, boolean control, boolean alt);

    void buttonUp(int button);

    /** Returns whether the browser must not act on the turn. */
    boolean turnWheel(double notches, boolean shift, boolean control, boolean alt);

    void touch(int id, float across, float down);

    void lift(int id);

    void gamepad(int id, Float32Array axes, Float32Array buttons);

    void unplug(int id);
}
