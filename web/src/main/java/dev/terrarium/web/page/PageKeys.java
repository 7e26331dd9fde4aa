package dev.terrarium.web.page;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.TickInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Divides the keyboard between a game and the browser. */
final class PageKeys {
    /** The function keys that browsers act on. */
    private static final List<Key> BROWSERS =
            List.of(Key.F1, Key.F3, Key.F5, Key.F6, Key.F7, Key.F10, Key.F11, Key.F12);

    private final DevicePort devices;
    private final Map<String, Integer> ids = new HashMap<>();
    private final Map<String, String> labels = new HashMap<>();
    private boolean afterDeadKey;

    PageKeys(DevicePort devices) {
        this.devices = devices;
    }

    /** A key's code names its place, so it is the same whatever Shift or a change of layout does meanwhile. */
    private int idOf(String code) {
        return ids.computeIfAbsent(code, absent -> ids.size());
    }

    /** Returns whether the browser must not act on the press. */
    boolean down(String code, String name, boolean shift, boolean control, boolean alt) {
        int key = KeyNames.keyOf(code, name);
        int place = KeyNames.placeOf(code);
        TickInput.Press press = new TickInput.Press(key, shift && key < 0, control, alt);
        boolean claimed = devices.claims(press, place);
        if (key <= Key.SHIFT.code()) {
            devices.keyDown(idOf(code), press, place);
            return claimed;
        }
        // Control with Alt is how Windows reports AltGr.
        boolean isShortcut = control != alt || (control && key < 0);
        if (!claimed && (isShortcut || BROWSERS.stream().anyMatch(own -> own.code() == key))) {
            return false;
        }
        // What such a key types is not known yet, and arrives as text.
        boolean composes = afterDeadKey && key > 0 && !isShortcut;
        devices.keyDown(
                idOf(code), composes ? new TickInput.Press(DevicePort.NO_KEY, false, control, alt) : press, place);
        boolean isDead = name.equals("Dead");
        if (isDead) {
            // Until the next character, Chromium on Linux reports the release of no key, this one included.
            ids.values().forEach(devices::keyUp);
        }
        afterDeadKey = isDead || (afterDeadKey && key == DevicePort.NO_KEY);
        // A character's press has to go on, or the browser would not say what it types.
        return isShortcut || key < 0;
    }

    void up(String code) {
        devices.keyUp(idOf(code));
    }

    /** Returns whether the label is new. */
    boolean label(String code, String name) {
        int key = KeyNames.keyOf(code, name);
        int place = KeyNames.placeOf(code);
        if (key <= 0 || place <= 0) {
            return false;
        }
        devices.label(place, key);
        return !name.equals(labels.put(code, name));
    }

    boolean learn(String code, String name) {
        return !afterDeadKey && label(code, name);
    }
}
