package dev.terrarium.engine;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.port.Audio;
import dev.terrarium.engine.port.SoundPort;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compares what the local world says should be playing with what is, and tells the audio of the difference. */
final class Soundscape implements SoundPort {
    private static final int MOST_LOOPS = 64;
    private static final Volumes FULL = new Volumes(1, 1);

    private record Playing<T>(T wish, Audio.Looping voice) {}

    private final World local;
    private final Query wantedLoops;
    private final Map<Entity, Playing<SoundLoop>> loops = new LinkedHashMap<>();
    private @Nullable Playing<Music> music;
    private @Nullable Audio audio;
    private Volumes volumes = FULL;

    Soundscape(World local) {
        this.local = local;
        this.wantedLoops = local.query(SoundLoop.class);
    }

    @Override
    public void setAudio(Audio newAudio) {
        audio = newAudio;
        loops.clear();
        music = null;
        volumes = FULL;
    }

    /** The volumes go first, so that a sound of the tick that lowers them does not begin loudly. */
    void play(Consumer<Audio> sound) {
        if (audio != null) {
            followVolumes(audio);
            sound.accept(audio);
        }
    }

    void update() {
        if (audio != null) {
            followVolumes(audio);
            followMusic(audio);
            followLoops(audio);
        }
    }

    private void followVolumes(Audio speaker) {
        Volumes wanted = local.findResource(Volumes.class).orElse(FULL);
        if (!wanted.equals(volumes)) {
            volumes = wanted;
            speaker.setVolumes(wanted.music(), wanted.effects());
        }
    }

    private void followMusic(Audio speaker) {
        Music wanted = local.findResource(Music.class).orElse(null);
        if (music != null
                && (wanted == null || !wanted.asset().equals(music.wish().asset()))) {
            music.voice().stop((wanted == null ? music.wish() : wanted).fadeSeconds());
            music = null;
        }
        if (wanted == null) {
            return;
        }
        if (music == null) {
            music = new Playing<>(wanted, speaker.music(wanted.asset(), wanted.volume(), wanted.fadeSeconds()));
        } else if (!wanted.equals(music.wish())) {
            music.voice().adjust(wanted.volume(), 1, 0);
            music = new Playing<>(wanted, music.voice());
        }
    }

    private void followLoops(Audio speaker) {
        if (loops.isEmpty() && wantedLoops.isEmpty()) {
            return;
        }
        List<Entity> heard = loudestLoops();
        loops.entrySet().removeIf(entry -> {
            boolean ends = !heard.contains(entry.getKey())
                    || !loopOf(entry.getKey())
                            .asset()
                            .equals(entry.getValue().wish().asset());
            if (ends) {
                entry.getValue().voice().stop(0);
            }
            return ends;
        });
        for (Entity entity : heard) {
            SoundLoop wanted = loopOf(entity);
            Playing<SoundLoop> playing = loops.get(entity);
            if (playing == null) {
                Audio.Looping voice = speaker.loop(wanted.asset(), wanted.volume(), wanted.pitch(), wanted.pan());
                loops.put(entity, new Playing<>(wanted, voice));
            } else if (!wanted.equals(playing.wish())) {
                playing.voice().adjust(wanted.volume(), wanted.pitch(), wanted.pan());
                loops.put(entity, new Playing<>(wanted, playing.voice()));
            }
        }
    }

    /** Among equals, one that is playing keeps its place. */
    private List<Entity> loudestLoops() {
        List<Entity> all = wantedLoops.entities();
        return all.size() <= MOST_LOOPS
                ? all
                : all.stream()
                        .sorted(Comparator.<Entity>comparingDouble(
                                        entity -> -loopOf(entity).volume())
                                .thenComparing(entity -> !loops.containsKey(entity)))
                        .limit(MOST_LOOPS)
                        .toList();
    }

    private SoundLoop loopOf(Entity entity) {
        return local.get(entity, SoundLoop.class);
    }
}
