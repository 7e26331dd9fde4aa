package dev.terrarium.engine;

import dev.terrarium.ecs.Inspector;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.port.Audio;
import dev.terrarium.engine.port.FileRequest;
import dev.terrarium.engine.port.TickInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** A game's worlds and their schedules: the part of it that input drives, and that a hash or a save covers. */
final class Simulation {
    final World main = new World("main");
    final Schedule schedule = new Schedule();
    final Set<Key> quitKeys = new HashSet<>();
    int ticksPerSecond = 60;
    boolean over;
    /** How often the state has been loaded or edited from outside. */
    int edits;
    /** Those of the last tick. */
    final List<FileRequest> fileRequests = new ArrayList<>();

    private final Map<World, Schedule> schedules = new LinkedHashMap<>();
    private final List<Signals> signals = new ArrayList<>();
    private final List<BiConsumer<World, Schedule>> scheduleActions = new ArrayList<>();

    private final Map<World, List<Object>> setUpResources = new HashMap<>();

    Simulation() {
        add(main, schedule);
    }

    void add(World world, Schedule itsSchedule) {
        boolean known = schedules.containsValue(itsSchedule);
        schedules.put(world, itsSchedule);
        signals.add(Signals.of(world));
        if (!known) {
            scheduleActions.forEach(action -> action.accept(world, itsSchedule));
        }
    }

    void forEverySchedule(BiConsumer<World, Schedule> action) {
        Set<Schedule> offered = new HashSet<>();
        schedules.forEach((world, itsSchedule) -> {
            if (offered.add(itsSchedule)) {
                action.accept(world, itsSchedule);
            }
        });
        scheduleActions.add(action);
    }

    /** The main world first. */
    Map<World, Schedule> schedules() {
        return Collections.unmodifiableMap(schedules);
    }

    Stream<World> worlds() {
        return schedules.keySet().stream();
    }

    /** The resources that a world had when the game was first ticked, saved or loaded. */
    List<Object> setUpResources(World world) {
        if (setUpResources.isEmpty()) {
            worlds().forEach(each -> setUpResources.put(
                    each,
                    each.inspect().resources().stream()
                            .map(Inspector.Value::value)
                            .toList()));
        }
        return setUpResources.getOrDefault(world, List.of());
    }

    void run(TickInput input, View view) {
        setUpResources(main);
        deliver(input, view);
        schedules.forEach((world, itsSchedule) -> {
            if (world != main) {
                itsSchedule.run(world, 1.0 / ticksPerSecond);
            }
        });
        schedule.run(main, 1.0 / ticksPerSecond);
    }

    private void deliver(TickInput input, View view) {
        Input before = main.resource(Input.class);
        if (!isIdle(input, before)) {
            deliverKeys(input, before);
        }
        deliverPointer(input, view);
    }

    private static boolean isIdle(TickInput input, Input before) {
        return input.equals(TickInput.NONE)
                && before.down().isEmpty()
                && before.pressed().isEmpty()
                && before.released().isEmpty();
    }

    private void deliverKeys(TickInput input, Input before) {
        List<Key> down = keys(input.down());
        // A restore or a load may have brought back keys that nobody is holding.
        List<Key> released = Stream.concat(
                        keys(input.released()).stream(), before.down().stream().filter(key -> !down.contains(key)))
                .distinct()
                .toList();
        Input now = new Input(keys(input.pressed()), down, released, before.bindings());
        if (!now.equals(before)) {
            main.setResource(now);
        }
        input.presses()
                .forEach(press ->
                        main.send(new KeyPress(new Key(press.key()), press.shift(), press.control(), press.alt())));
    }

    private void deliverPointer(TickInput input, View view) {
        main.findResource(Pointer.class).ifPresent(last -> {
            Position onScreen = input.pointer()
                    .map(point -> new Position(point.x(), point.y()))
                    .orElse(last.onScreen());
            main.setResource(new Pointer(view.toWorld(onScreen), onScreen));
        });
    }

    private static List<Key> keys(List<Integer> codes) {
        return codes.isEmpty() ? List.of() : codes.stream().map(Key::new).toList();
    }

    boolean quits(TickInput input) {
        return !input.presses().isEmpty()
                && input.presses().stream()
                        .anyMatch(press -> !press.control() && !press.alt() && quitKeys.contains(new Key(press.key())));
    }

    /** Acts on what the last tick's systems have asked for. */
    void signal(Optional<Audio> audio) {
        fileRequests.clear();
        for (Signals each : signals) {
            if (each.areSilent()) {
                continue;
            }
            each.saves().forEach(save -> fileRequests.add(new FileRequest(false, save.file())));
            each.loads().forEach(load -> fileRequests.add(new FileRequest(true, load.file())));
            over |= !each.quits().read().isEmpty();
            List<Sound> sounds = each.sounds().read();
            List<Tone> tones = each.tones().read();
            audio.ifPresent(speaker -> {
                sounds.forEach(sound -> speaker.sound(sound.asset(), sound.volume()));
                tones.forEach(tone -> speaker.tone(tone.hertz(), tone.seconds(), tone.volume()));
            });
        }
    }
}
