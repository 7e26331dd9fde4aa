package dev.terrarium.engine;

import dev.terrarium.ecs.Rng;
import dev.terrarium.ecs.Schedule;
import dev.terrarium.ecs.Stage;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.input.Activity;
import dev.terrarium.engine.input.Codes;
import dev.terrarium.engine.input.Devices;
import dev.terrarium.engine.input.Hand;
import dev.terrarium.engine.input.Mapping;
import dev.terrarium.engine.input.RandomBot;
import dev.terrarium.engine.input.Seating;
import dev.terrarium.engine.input.Typing;
import dev.terrarium.engine.port.LocalPort;
import dev.terrarium.engine.port.Network;
import dev.terrarium.engine.port.Rules;
import dev.terrarium.engine.port.SeatInput;
import dev.terrarium.engine.port.TickInput;
import dev.terrarium.engine.tick.Simulation;
import dev.terrarium.engine.widget.Desk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Runs a game's local side. A beat goes in one line: what the devices did goes into the local world, the early local systems run, the
 * players' actions and orders make one tick's input, the simulation ticks, and the late local systems and the cameras run.
 */
final class LocalSide implements LocalPort {
    /** The events that the engine itself acts on, from either side. */
    static final List<Class<?>> SIGNALS =
            List.of(SaveGame.class, LoadGame.class, Quit.class, Sound.class, SoundEffect.class, Tone.class);

    private static final List<Class<?>> OF_DEVICES = List.of(
            Input.class,
            KeyPress.class,
            Pointer.class,
            Fingers.class,
            TypedText.class,
            ButtonPress.class,
            Local.class,
            Ui.class);

    final World world = new World("local");
    final Schedule schedule = new Schedule();
    final Seating seating = new Seating();
    final Typing typing = new Typing();
    final LocalStorage storage = new LocalStorage(world);
    final Local front;
    final UiSide ui;
    final Rebinding rebinding;
    final Online online = new Online();
    final Lobby lobby = new Lobby(online);
    final Soundscape soundscape;
    private final LocalOnly localOnly;
    final Signals signals;
    boolean paused;
    float tickLoad;
    Optional<Bot> bot = Optional.empty();

    private final Simulation simulation;
    private final Devices devices;
    private final Painting painting;
    private final Cameras cameras;
    private boolean inUse;
    private boolean hasPlayers;
    private boolean keysCross = true;
    private boolean checked;
    private boolean mayPause = true;
    private Optional<Rng> botsRandom = Optional.empty();
    private Runnable middle = () -> {};
    private boolean ticked;
    private boolean loaded;
    private boolean seatsAreStale;
    private boolean leaving;
    private Activity latest = Activity.NONE;

    LocalSide(Simulation simulation, Devices devices, Painting painting) {
        this.simulation = simulation;
        this.devices = devices;
        this.painting = painting;
        this.soundscape = new Soundscape(world);
        this.localOnly = new LocalOnly(simulation.main);
        this.signals = new Signals(simulation, soundscape);
        this.ui = new UiSide(devices, seating, painting.scene);
        this.rebinding = new Rebinding(seating.mapping, ui.sieve, devices.gamepads, this::use);
        this.front = new Local(this, simulation, seating, devices, painting);
        this.cameras = new Cameras(
                world,
                simulation.main,
                painting.scene,
                seat -> front.controller(seating.swapped(seat.index())).hasJoined());
    }

    /** A game that never asks for its local side pays nothing for it. */
    Local use() {
        if (!inUse) {
            inUse = true;
            world.random().reseed(new Rng(simulation.main.random().seed()).nextLong());
            world.setResource(front);
            world.setResource(front.ui());
            world.setResource(Input.NONE);
            world.setResource(Players.NOBODY);
            Particles particles = new Particles(world);
            // The tick is one of the local systems, so that they can be placed before it or after it.
            schedule.add(SystemDef.of("terrarium.tick", local -> middle.run())
                            .in(Stage.POST_UPDATE)
                            .priority(Integer.MIN_VALUE))
                    .add(Animation.ofEveryWorld())
                    .add(SystemDef.of(
                                    "terrarium.particles",
                                    local -> particles.step(
                                            standsStill() ? 0 : local.time().dt()))
                            .in(Stage.LAST)
                            .priority(Integer.MAX_VALUE))
                    .add(SystemDef.of("terrarium.cameras", local -> cameras.move())
                            .in(Stage.LAST)
                            .priority(Integer.MAX_VALUE));
            signals.listenToLocal(world);
            painting.show(world, cameras, particles);
        }
        return front;
    }

    /** From now on keys stay on this side, unless the game binds some in its simulation too. */
    void usePlayers() {
        use();
        if (!hasPlayers) {
            hasPlayers = true;
            simulation.main.setResource(Players.NOBODY);
            if (simulation.main.resource(Input.class).bindings().isEmpty()
                    && simulation.main.findResource(Pointer.class).isEmpty()) {
                simulation.main.removeResource(Input.class);
                keysCross = false;
            }
        }
    }

    void letKeysCross() {
        if (!keysCross) {
            keysCross = true;
            simulation.main.setResource(Input.NONE);
        }
    }

    void requirePlayers(String attempt) {
        if (!hasPlayers) {
            throw new IllegalArgumentException("Cannot " + attempt
                    + " in a game with no players. It gets them from game.actions or game.players.");
        }
    }

    /** Puts a tick's input into the simulation. */
    void deliver(World main, TickInput input) {
        if (keysCross) {
            Delivery.deliverKeys(main, input);
            Delivery.deliverPointer(
                    main, input.pointer(), at -> painting.simulationsView(1).toWorld(at));
        } else if (!checked) {
            refuseReadersOfDevices();
            checked = true;
        }
        if (hasPlayers) {
            Delivery.deliverPlayers(main, input.seats(), seating.mapping::isButton, main::send);
            Delivery.deliverOrders(main, input.orders());
        }
    }

    @SuppressWarnings("deprecation") // The port is for Terrarium's own modules.
    private void refuseReadersOfDevices() {
        for (SystemDef system : simulation.schedule.systems()) {
            world.port().typesTakenBy(system).stream()
                    .filter(OF_DEVICES::contains)
                    .findFirst()
                    .ifPresent(type -> {
                        throw new IllegalStateException(
                                system + " takes " + type.getSimpleName()
                                        + ", which a game with players has only on its local side. Read Players or an order there, or add the system to game.local().");
                    });
        }
    }

    @Override
    public boolean isPaused() {
        return paused && mayPause;
    }

    @Override
    public void setTickLoad(float share) {
        tickLoad = share;
    }

    boolean isTyping() {
        return typing.on || ui.desk.isEditing();
    }

    boolean isAttended() {
        return mayPause && botsRandom.isEmpty();
    }

    @Override
    public Optional<World> world() {
        return Optional.of(world).filter(any -> inUse);
    }

    @Override
    public Desk desk() {
        return ui.desk;
    }

    private boolean standsStill() {
        return (isPaused() && !seating.isOnline()) || simulation.schedule.isPaused(simulation.main);
    }

    @Override
    public boolean beat(Consumer<TickInput> ticker) {
        signals.requests.clear();
        storage.failures.clear();
        Activity raw = devices.take();
        Activity all = ui.leftOf(raw, simulation.ticksPerSecond);
        latest = all;
        Activity activity = typing.leftOf(all);
        painting.beginBeat(simulation.ticksPerSecond);
        if (awaitsFirstTick()) {
            lobby.showAlone(front.ui(), simulation::quit);
            ui.endBeat();
            ticker.accept(TickInput.NONE);
        } else if (inUse) {
            runSchedule(all, activity, ticker);
        } else {
            ticker.accept(keysOf(activity));
            ticked = true;
        }
        localOnly.check();
        soundscape.update();
        storage.kept.endBeat(simulation.ticksPerSecond);
        for (Activity.Stroke stroke : activity.strokes()) {
            simulation.over |= isQuit(stroke);
        }
        for (Activity.Stroke stroke : (isTyping() ? activity : raw).strokes()) {
            if (!stroke.repeats() && stroke.codes().stream().anyMatch(painting.screen.fullscreenKeys::contains)) {
                painting.screen.setFullscreen(!painting.screen.isFullscreen());
            }
        }
        painting.scene.showsOnlyDesks = awaitsFirstTick();
        painting.scene.look().seconds += 1.0 / simulation.ticksPerSecond;
        return ticked;
    }

    /** In a room that has yet to start, there is nothing for the game's own systems and painters to look at. */
    private boolean awaitsFirstTick() {
        return seating.isOnline() && simulation.main.time().tick() == 0;
    }

    @Override
    public void leave() {
        signals.requests.clear();
        storage.failures.clear();
        if (inUse && !painting.scene.showsOnlyDesks) {
            world.send(new Leaving());
            leaving = true;
            try {
                runSchedule(latest.held(), typing.leftOf(latest.held()), input -> {});
            } finally {
                leaving = false;
            }
            storage.kept.flush();
            storage.slots.forget();
        }
    }

    private void runSchedule(Activity all, Activity activity, Consumer<TickInput> ticker) {
        settleSeats();
        rebinding.restore();
        if (loaded) {
            loaded = false;
            cameras.snap();
        }
        // Before the first tick there is nothing for a bot to look at.
        if (simulation.main.time().tick() > 0 && !leaving) {
            botsRandom.ifPresent(this::playBot);
        }
        deliverDevices(all);
        deliverActions(activity);
        boolean wasPaused = isPaused();
        // What the simulation throws is its own failure, and must not be wrapped as one of a local system.
        List<Runnable> failures = new ArrayList<>();
        middle = () -> {
            try {
                tick(activity, wasPaused, ticker);
            } catch (RuntimeException | Error failure) {
                failures.add(() -> {
                    throw failure;
                });
                throw failure;
            }
        };
        try {
            schedule.run(world, 1.0 / simulation.ticksPerSecond);
        } finally {
            failures.forEach(Runnable::run);
        }
        storage.handOver(signals.requests);
        lobby.showNews(front.ui());
        ui.endBeat();
        signals.actOnLocal();
    }

    private void deliverDevices(Activity activity) {
        Delivery.deliverKeys(world, activity.pressed(), activity.down(), activity.released(), activity.presses());
        Delivery.deliverPointer(world, activity.pointer(), painting::toWorld);
        Delivery.deliverFingers(world, activity.touches(), painting::toWorld);
        if (!activity.edit().equals(Activity.Edit.NONE)) {
            world.send(new TypedText(activity.edit().erased(), activity.edit().added()));
        }
    }

    private void deliverActions(Activity activity) {
        for (Mapping.Press press :
                leaving ? List.<Mapping.Press>of() : seating.takePresses(activity, simulation.ticksPerSecond)) {
            world.send(new ButtonPress(
                    new Seat(seating.swapped(press.seat())), press.action(), press.shifted(), press.repeats()));
        }
        Delivery.deliverPlayers(world, seating.readForLocal(activity), seating.mapping::isButton, event -> {
            // One that is heard from the simulation would come twice.
            if (!front.hears(event.getClass())) {
                world.send(event);
            }
        });
    }

    private void tick(Activity activity, boolean wasPaused, Consumer<TickInput> ticker) {
        if (leaving) {
            return;
        }
        List<SeatInput> seats = seating.readForSimulation(activity, wasPaused || isPaused());
        ticked = !isPaused() || simulation.main.time().tick() == 0;
        if (seating.isOnline()) {
            ticker.accept(TickInput.NONE.withPlayers(ticked ? seats : List.of(), seating.takeOrders()));
        } else if (ticked) {
            TickInput keys = keysCross ? keysOf(activity) : TickInput.NONE;
            ticker.accept(hasPlayers ? keys.withPlayers(seats, seating.takeOrders()) : keys);
        }
    }

    TickInput keysOf(Activity activity) {
        return activity.asKeys(simulation.main.findResource(Pointer.class).isPresent());
    }

    /** A capital counts unless Shift made it. A key that works an action by its place does not, whatever it types. */
    private boolean isQuit(Activity.Stroke stroke) {
        TickInput.Press press = stroke.press();
        return !press.control()
                && !press.alt()
                && (simulation.quitKeys.contains(press.key())
                        || (!stroke.shifted() && stroke.codes().stream().anyMatch(simulation.quitKeys::contains)))
                && !seating.mapping.binds(
                        code -> Codes.placeOf(code) != 0 && stroke.codes().contains(code));
    }

    private void playBot(Rng random) {
        for (Hand hand : seating.hands()) {
            if (hand.joined && bot.isPresent()) {
                bot.get().play(front, front.controller(hand.seat), random);
            } else if (hand.joined) {
                RandomBot.play(hand, seating.mapping.crossing(), random, simulation.ticksPerSecond);
            }
        }
    }

    @Override
    public void allowPausing(boolean allowed) {
        mayPause = allowed;
    }

    @Override
    public void seat(int players) {
        settleSeats();
        seating.fill(players);
    }

    @Override
    public void adoptSeats() {
        seatsAreStale = true;
    }

    @Override
    public void startBot(long seed) {
        requirePlayers("start a bot");
        botsRandom = Optional.of(new Rng(seed));
    }

    @Override
    public void setNetwork(Network network) {
        online.network = Optional.of(network);
    }

    @Override
    public Rules rules() {
        if (!hasPlayers || keysCross) {
            throw new IllegalStateException("This game cannot be played online: "
                    + (hasPlayers
                            ? "its simulation reads keys or the pointer, through game.bind or game.usePointer, and those stay on one machine."
                            : "it has no players.")
                    + " Give it actions with game.actions, and read them from Players.");
        }
        List<String> channels = seating.mapping.crossing().stream()
                .flatMap(action -> action.channels().stream())
                .toList();
        return new Rules(
                seating.least(),
                seating.most(),
                channels,
                channels.stream().filter(seating.mapping::isButton).toList(),
                online.version,
                online.name,
                !channels.isEmpty());
    }

    @Override
    public void goOnline(int seat) {
        paused &= seating.isOnline();
        seating.goOnline(seat);
    }

    @Override
    public void goOffline() {
        seating.goOffline();
    }

    @Override
    public void smoothing(Runnable correction) {
        painting.smoothing(correction);
    }

    @Override
    public void noteJump() {
        painting.forgetPositions();
        seating.forgetOrders();
        cameras.snap();
    }

    /** The worlds may not have changed yet, so the next beat does the rest. An order that is sent before then is meant for the new state. */
    void noteLoad() {
        painting.forgetPositions();
        loaded = true;
        adoptSeats();
        seating.forgetOrders();
    }

    /** After a load or a replayed tick, the players are the simulation's. Whatever reads or changes a seat calls this first. */
    void settleSeats() {
        if (!seatsAreStale) {
            return;
        }
        seatsAreStale = false;
        simulation
                .main
                .findResource(Players.class)
                .filter(saved -> !saved.all().isEmpty())
                .ifPresent(saved -> seating.adopt(seat -> saved.has(new Seat(seat))));
    }
}
