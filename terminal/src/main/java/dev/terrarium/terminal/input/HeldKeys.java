package dev.terrarium.terminal.input;

import dev.terrarium.engine.Key;
import dev.terrarium.engine.KeyPress;
import dev.terrarium.engine.port.DevicePort;
import dev.terrarium.engine.port.TickInput;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Tells a game which keys are down. Most terminals report only presses and their repeats, so there a key counts as held
 * for a moment after each.
 */
public final class HeldKeys {
    /** Long enough to feel like a step, short enough for a tap not to run on. */
    private static final long HOLD_NANOS = 200_000_000;
    /** A keyboard repeats faster than this, and a finger taps slower. */
    private static final long REPEAT_NANOS = 100_000_000;

    private record Guess(long pressedAt, long endsAt) {}

    private final DevicePort devices;
    private final Map<Key, Guess> guessed = new LinkedHashMap<>();

    private boolean altGr;

    public HeldKeys(DevicePort devices) {
        this.devices = devices;
    }

    /** A press whose release will be reported. */
    public void down(TerminalEvent.KeyDown key) {
        KeyPress press = key.press();
        // With AltGr down, kitty gives the third character as the unshifted one, and names no modifier.
        if (!altGr) {
            devices.label(key.place(), key.unshifted());
        }
        devices.keyDown(
                key.id(),
                new TickInput.Press(press.key().code(), press.shift(), press.control(), press.alt()),
                key.place());
        devices.type(key.text());
    }

    public void altGr(boolean down) {
        altGr = down;
    }

    public void up(int id) {
        devices.keyUp(id);
    }

    /** A press, or a repeat, that no release will follow. */
    public void typed(KeyPress press, long now) {
        // Shift or Caps Lock may come on between two repeats.
        Key key = press.key().code() < 0
                ? press.key()
                : new Key(Character.toLowerCase(press.key().code()));
        Guess last = guessed.get(key);
        long lasts = HOLD_NANOS;
        if (last != null && now - last.pressedAt() < REPEAT_NANOS) {
            // Taps that a slow link delivers together look like repeats, and must not go less far than one tap.
            lasts = Math.max(REPEAT_NANOS, last.endsAt() - now);
        } else if (last != null) {
            up(key.code());
        }
        guessed.put(key, new Guess(now, now + lasts));
        down(TerminalEvent.KeyDown.of(key.code(), press));
    }

    /** Releases the keys that have stopped repeating. */
    public void expire(long now) {
        for (Iterator<Map.Entry<Key, Guess>> keys = guessed.entrySet().iterator(); keys.hasNext(); ) {
            Map.Entry<Key, Guess> key = keys.next();
            if (now - key.getValue().endsAt() >= 0) {
                up(key.getKey().code());
                keys.remove();
            }
        }
    }

    public void releaseAll() {
        altGr = false;
        guessed.clear();
        devices.releaseAll();
    }
}
