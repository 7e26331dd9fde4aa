package dev.terrarium.desktop.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The voices that share a volume: the music, or the effects. */
final class Bus {
    /** Past this the one that is nearest to its end gives way, which also bounds a mixer that nobody reads. */
    private static final int MOST_ENDING = 64;

    /** These never give way. The engine limits how many there are. */
    private final List<Voice> held = new ArrayList<>();

    private final List<Voice> ending = new ArrayList<>();
    private final Ramp volume = new Ramp(1);
    private float[] own = new float[0];

    void setVolume(float level) {
        if (held.isEmpty() && ending.isEmpty()) {
            volume.jumpTo(level);
        } else {
            volume.moveTo(level, Ramp.QUICK_SECONDS);
        }
    }

    void hold(Voice voice) {
        held.add(voice);
    }

    /** Takes a voice that will end by itself, which may have been held until now. */
    void playOut(Voice voice) {
        held.remove(voice);
        if (ending.size() == MOST_ENDING) {
            ending.remove(Collections.min(ending, Comparator.comparingDouble(Voice::framesLeft)));
        }
        ending.add(voice);
    }

    void addTo(float[] sum) {
        if (own.length != sum.length) {
            own = new float[sum.length];
        }
        Arrays.fill(own, 0);
        held.forEach(voice -> voice.addTo(own));
        ending.forEach(voice -> voice.addTo(own));
        ending.removeIf(voice -> voice.framesLeft() == 0);
        for (int at = 0; at < sum.length; at += 2) {
            float level = volume.next();
            sum[at] += level * own[at];
            sum[at + 1] += level * own[at + 1];
        }
    }
}
