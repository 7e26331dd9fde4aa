package dev.terrarium.desktop.window;

import dev.terrarium.engine.port.DevicePort;
import java.awt.event.KeyEvent;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The key of the keyboard that an event came from.
 *
 * @param id the same for a key's press and its release
 * @param place as {@link DevicePort} has it
 * @param unshifted what the layout has on the key without Shift, or 0
 */
record PhysicalKey(int id, int place, int unshifted) {
    /** KeyEvent has these as private fields, and shows them only in its description. On macOS they are all 0. */
    private static final Pattern NATIVE_CODES =
            Pattern.compile(",rawCode=(\\d{1,9}),primaryLevelUnicode=(\\d{1,9}),scancode=(\\d{1,9})");

    /** Runs of places, by the PC scan code of the first. Linux numbers these keys alike. */
    private static final Map<Integer, String> RUNS =
            Map.of(0x02, "1234567890-=", 0x10, "qwertyuiop[]", 0x1E, "asdfghjkl;'`", 0x2B, "\\zxcvbnm,./");

    private static final int LEAST_X11_KEYCODE = 8;

    static PhysicalKey of(KeyEvent event, Platform platform) {
        Matcher codes = NATIVE_CODES.matcher(event.paramString());
        int raw = codes.find() ? Integer.parseInt(codes.group(1)) : 0;
        boolean onKeypad = event.getKeyLocation() == KeyEvent.KEY_LOCATION_NUMPAD;
        int idByMeaning = event.getKeyLocation() << 26 | event.getKeyCode();
        if (raw == 0) {
            return new PhysicalKey(idByMeaning, onKeypad ? DevicePort.NO_PLACE : DevicePort.UNKNOWN_PLACE, 0);
        }
        int unshifted = Integer.parseInt(codes.group(2));
        if (platform == Platform.X11) {
            return new PhysicalKey(raw, placeOf(raw - LEAST_X11_KEYCODE), unshifted);
        }
        // Windows drops the prefix that sets the keypad's slash and the media keys apart from the main block.
        int scanCode = Integer.parseInt(codes.group(3));
        int place = onKeypad || unshifted == 0 ? DevicePort.NO_PLACE : placeOf(scanCode);
        return new PhysicalKey(place == DevicePort.NO_PLACE ? idByMeaning : scanCode, place, unshifted);
    }

    private static int placeOf(int scanCode) {
        for (Map.Entry<Integer, String> run : RUNS.entrySet()) {
            int position = scanCode - run.getKey();
            if (position >= 0 && position < run.getValue().length()) {
                return run.getValue().charAt(position);
            }
        }
        return DevicePort.NO_PLACE;
    }
}
