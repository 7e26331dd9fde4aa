package dev.terrarium.web.page;

import dev.terrarium.engine.port.Audio;
import java.util.HashSet;
import java.util.Set;
import org.teavm.jso.typedarrays.Int8Array;

/** Sound through Web Audio. */
final class PageAudio implements Audio {
    private final Set<String> loaded = new HashSet<>();
    private final float masterVolume;

    PageAudio(float masterVolume) {
        this.masterVolume = masterVolume;
    }

    @Override
    public void sound(String asset, float volume) {
        if (loaded.add(asset)) {
            Page.loadSound(asset, Int8Array.copyFromJavaArray(PageAssets.ALL.bytes(asset)));
        }
        Page.sound(asset, volume * masterVolume);
    }

    @Override
    public void tone(float hertz, float seconds, float volume) {
        Page.tone(hertz, seconds, volume * masterVolume);
    }
}
