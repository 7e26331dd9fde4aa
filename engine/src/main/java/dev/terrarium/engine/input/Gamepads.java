package dev.terrarium.engine.input;

import dev.terrarium.engine.port.DevicePort;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The gamepads that are plugged in. Each takes the lowest free slot, and keeps it until it is unplugged. */
public final class Gamepads {
    /** The buttons of the W3C's standard gamepad, less the one that the system keeps. After them come both halves of each axis. */
    private static final int BUTTONS = 16;

    private static final int STICKS = 2;

    private static final class Pad {
        final int id;
        final float[] now = new float[BUTTONS + 4 * STICKS];

        /** The furthest that each button has been pushed since the last beat, so that a tap between two is not lost. */
        final float[] peaks = new float[BUTTONS];

        Pad(int id) {
            this.id = id;
        }
    }

    private final Map<Integer, Pad> slots = new TreeMap<>();
    private final Map<Integer, DevicePort.Rumble> rumbles = new TreeMap<>();
    private float deadZone = 0.2f;

    Gamepads() {}

    public void setDeadZone(float share) {
        deadZone = share;
    }

    public boolean isPluggedIn(int slot) {
        return slots.containsKey(slot);
    }

    public void rumble(int slot, float strength, float seconds) {
        Pad pad = slots.get(slot);
        if (pad != null) {
            rumbles.put(slot, new DevicePort.Rumble(pad.id, strength, seconds));
        }
    }

    List<DevicePort.Rumble> takeRumbles() {
        List<DevicePort.Rumble> taken = List.copyOf(rumbles.values());
        rumbles.clear();
        return taken;
    }

    void update(int id, float[] axes, float[] buttons) {
        Pad pad = slots.values().stream()
                .filter(known -> known.id == id)
                .findFirst()
                .orElseGet(() -> plug(id));
        for (int button = 0; button < BUTTONS; button++) {
            pad.now[button] = beyondDeadZone(at(buttons, button));
            pad.peaks[button] = Math.max(pad.peaks[button], pad.now[button]);
        }
        for (int stick = 0; stick < STICKS; stick++) {
            float x = at(axes, 2 * stick);
            float y = at(axes, 2 * stick + 1);
            // The zone is round, so that leaving it does not pull a stick towards an axis.
            float length = (float) Math.sqrt(x * x + y * y);
            float scale = length > 0 ? beyondDeadZone(length) / length : 0;
            int first = BUTTONS + 4 * stick;
            pad.now[first] = Math.max(0, -x * scale);
            pad.now[first + 1] = Math.max(0, x * scale);
            pad.now[first + 2] = Math.max(0, -y * scale);
            pad.now[first + 3] = Math.max(0, y * scale);
        }
    }

    private static float at(float[] values, int index) {
        return index < values.length && Float.isFinite(values[index]) ? values[index] : 0;
    }

    private float beyondDeadZone(float push) {
        return Math.max(0, Math.min(1, (push - deadZone) / (1 - deadZone)));
    }

    private Pad plug(int id) {
        int slot = 0;
        while (slots.containsKey(slot)) {
            slot++;
        }
        Pad pad = new Pad(id);
        slots.put(slot, pad);
        return pad;
    }

    void unplug(int id) {
        slots.values().removeIf(pad -> pad.id == id);
    }

    Map<Integer, float[]> take() {
        if (slots.isEmpty()) {
            return Map.of();
        }
        Map<Integer, float[]> states = new HashMap<>();
        slots.forEach((slot, pad) -> {
            float[] state = pad.now.clone();
            for (int button = 0; button < BUTTONS; button++) {
                state[button] = Math.max(state[button], pad.peaks[button]);
            }
            Arrays.fill(pad.peaks, 0);
            states.put(slot, state);
        });
        return states;
    }
}
