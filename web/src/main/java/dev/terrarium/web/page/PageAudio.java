package dev.terrarium.web.page;

import dev.terrarium.engine.port.Audio;
import java.util.HashSet;
import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** Sound through Web Audio: the calls into sound.js. */
final class PageAudio implements Audio {
    interface Voice extends JSObject {
        void adjust(float volume, float pitch, float pan);

        void stop(float fadeSeconds);
    }

    private final Set<String> loaded = new HashSet<>();
    private final float masterVolume;

    PageAudio(float masterVolume) {
        this.masterVolume = masterVolume;
        setVolumes(1, 1);
    }

    @Override
    public void sound(String asset, float volume) {
        effect(asset, volume, 1, 0);
    }

    @Override
    public void effect(String asset, float volume, float pitch, float pan) {
        load(asset);
        playEffect(asset, volume, pitch, pan);
    }

    @Override
    public void tone(float hertz, float seconds, float volume) {
        playTone(hertz, seconds, volume);
    }

    @Override
    public Looping loop(String asset, float volume, float pitch, float pan) {
        load(asset);
        return looping(playLoop(asset, volume, pitch, pan));
    }

    @Override
    public Looping music(String asset, float volume, float fadeSeconds) {
        return looping(playMusic(asset, bytes(asset), volume, fadeSeconds));
    }

    @Override
    public void setVolumes(float music, float effects) {
        setBuses(music * masterVolume, effects * masterVolume);
    }

    private void load(String asset) {
        if (loaded.add(asset)) {
            decode(asset, bytes(asset));
        }
    }

    private static Int8Array bytes(String asset) {
        return Int8Array.copyFromJavaArray(PageAssets.ALL.bytes(asset));
    }

    private static Looping looping(Voice voice) {
        return new Looping() {
            @Override
            public void adjust(float volume, float pitch, float pan) {
                voice.adjust(volume, pitch, pan);
            }

            @Override
            public void stop(float fadeSeconds) {
                voice.stop(fadeSeconds);
            }
        };
    }

    /** Stops the music and the loops, which would outlast the game. */
    @JSBody(script = "terrariumSound.end();")
    static native void end();

    @JSBody(
            params = {"name", "bytes"},
            script = "terrariumSound.load(name, bytes);")
    private static native void decode(String name, Int8Array bytes);

    @JSBody(
            params = {"name", "volume", "pitch", "pan"},
            script = "terrariumSound.effect(name, volume, pitch, pan);")
    private static native void playEffect(String name, float volume, float pitch, float pan);

    @JSBody(
            params = {"hertz", "seconds", "volume"},
            script = "terrariumSound.tone(hertz, seconds, volume);")
    private static native void playTone(float hertz, float seconds, float volume);

    @JSBody(
            params = {"name", "volume", "pitch", "pan"},
            script = "return terrariumSound.loop(name, volume, pitch, pan);")
    private static native Voice playLoop(String name, float volume, float pitch, float pan);

    @JSBody(
            params = {"name", "bytes", "volume", "fade"},
            script = "return terrariumSound.music(name, bytes, volume, fade);")
    private static native Voice playMusic(String name, Int8Array bytes, float volume, float fade);

    @JSBody(
            params = {"music", "effects"},
            script = "terrariumSound.setVolumes(music, effects);")
    private static native void setBuses(float music, float effects);
}
