package dev.terrarium.engine;

import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.SystemDef;
import dev.terrarium.ecs.SystemGroup;
import dev.terrarium.ecs.Transient;
import dev.terrarium.ecs.World;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordTypes;
import dev.terrarium.engine.draw.View;
import dev.terrarium.engine.input.Codes;
import dev.terrarium.engine.input.Devices;
import dev.terrarium.engine.input.Seating;
import dev.terrarium.engine.port.TickInput;
import dev.terrarium.engine.tick.Simulation;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The side of a game that belongs to this machine: menus, bindings, cameras and effects. It is a world and a schedule of its own,
 * outside the hash, saves and replays. It reads the simulation and cannot change it, except by sending orders.
 *
 * <p>Its systems run once for each tick, also while the game is paused: those up to {@code UPDATE} before the tick, and those from
 * {@code POST_UPDATE} on after it. They can take this as a parameter, and {@link Input}, {@link KeyPress}, {@link TypedText},
 * {@link Players} and {@link ButtonPress}. Its entities are drawn, animated and heard like the simulation's.
 *
 * <pre>{@code
 * @PerWorld
 * static void pause(Local local, Players players) {
 *     if (players.first().isPressed(PAUSE)) local.setPaused(!local.isPaused());
 * }
 *
 * game.local().actions(PAUSE).add(MenuSystems.PAUSE);
 * }</pre>
 */
@Resource(name = "terrarium.Local")
@Transient
public final class Local {
    /** A sound in one ear alone is unpleasant in headphones. */
    private static final float WIDEST_PAN = 0.75f;

    private final LocalSide side;
    private final Simulation simulation;
    private final Seating seating;
    private final Devices devices;
    private final Painting painting;
    private final List<Controller> controllers;
    private final Ui ui;
    private final Set<Class<?>> heard = new HashSet<>();

    Local(LocalSide side, Simulation simulation, Seating seating, Devices devices, Painting painting) {
        this.side = side;
        this.simulation = simulation;
        this.seating = seating;
        this.devices = devices;
        this.painting = painting;
        this.ui = new Ui(side.ui, seating.mapping, side.rebinding, side.lobby);
        this.controllers = seating.mapping.hands.stream()
                .map(hand -> new Controller(hand, seating, devices, side::settleSeats))
                .toList();
    }

    /** The local world. */
    public World world() {
        return side.world;
    }

    /** The same as {@link Game#screen}. */
    public Screen screen() {
        return painting.screen;
    }

    /** Menus and panels. A local system can also take it as a parameter. */
    public Ui ui() {
        return ui;
    }

    /** Keeps what players choose in {@link Ui#bindings} from one run to the next. */
    public Local keepBindings() {
        side.rebinding.keep();
        return this;
    }

    /** Whether a person is playing. It is false with no display, in a replay and under a bot, where a game should skip its menus. Ask it in a system. */
    public boolean isAttended() {
        return side.isAttended();
    }

    /**
     * The share of real time, from 0 to 1, that this machine has lately spent on ticks: the simulation's, those that a rollback runs again, and
     * the local systems. Drawing is not counted. Near 1 the game falls behind. It is measured twice a second, and is 0 with no display.
     */
    public float tickLoad() {
        return side.tickLoad;
    }

    /** Adds systems to the local schedule. */
    public Local add(SystemDef... systems) {
        return add(SystemGroup.of(systems));
    }

    /** Adds a group of systems to the local schedule. */
    public Local add(SystemGroup systems) {
        side.schedule.add(systems);
        return this;
    }

    /** Adds a painter that is given the local world. It draws after the entities and the painters before it. */
    public Local paint(Painter painter) {
        painting.addPainter(Local.class, side.world, painter);
        return this;
    }

    /**
     * Sets a resource of the local world that persists by itself, such as settings or scores. It takes the stored value if there is one, and else this
     * one. A change is written at once, further ones a second apart, and the last on the way out. Keeping a type again changes nothing.
     */
    public Local keep(Object resource) {
        side.storage.kept.keep(resource);
        return this;
    }

    /** The game's named saves. */
    public SaveSlots slots() {
        return side.storage.slots;
    }

    /** Adds actions that stay on this side, such as pausing. They are not recorded, and a bot leaves them alone. */
    public Local actions(PlayerAction... actions) {
        Arrays.stream(actions).forEach(action -> seating.mapping.declare(action.spec, false));
        return this;
    }

    /** Asks displays for the mouse and for touches, which this side then has as the {@link Pointer} and {@link Fingers} resources. */
    public Local usePointer() {
        side.world.setResource(new Pointer(Position.ORIGIN, Position.ORIGIN));
        side.world.setResource(new Fingers(List.of()));
        return this;
    }

    /**
     * Has the simulation's events of a type sent in the local world too, right after their tick. Each comes once, even if a rollback runs
     * its tick again. One may come that a rollback then takes back, so this suits what has to be prompt, such as a shot's flash.
     */
    public Local hear(Class<?> event) {
        return hear(event, false);
    }

    /** Like {@link #hear}, but only once their tick can no longer be taken back. It suits what has to be true, such as the end of the game. */
    public Local hearConfirmed(Class<?> event) {
        return hear(event, true);
    }

    private Local hear(Class<?> event, boolean waits) {
        if (heard.contains(event) || LocalSide.SIGNALS.contains(event)) {
            throw new IllegalArgumentException(
                    event.getSimpleName() + " crosses to the local side already, and would come twice.");
        }
        simulation.crossing.open(event, waits, side.world::send);
        heard.add(event);
        return this;
    }

    boolean hears(Class<?> event) {
        return heard.contains(event);
    }

    /** The simulation's main world, to read. */
    public WorldView simulation() {
        return new WorldView(simulation.main);
    }

    /** One of the simulation's worlds by its name, to read. */
    public WorldView simulation(String world) {
        return new WorldView(simulation.world(world));
    }

    /** Sends an order with the next tick's input. Its seat has to be that of a player at this machine. */
    public void send(Order order) {
        side.requirePlayers("send an order");
        side.settleSeats();
        seating.send(
                order.seat().index(),
                RecordTypes.of(order.getClass(), RecordKind.EVENT).admit(order));
    }

    /**
     * Stops the simulation, or lets it go on. No tick runs meanwhile, so its animations and timers stop too. A game's first tick always runs,
     * and a headless run or a replay is never paused, since nobody could resume it. Online the ticks go on, and only this player's actions stop.
     */
    public void setPaused(boolean paused) {
        side.paused = paused;
    }

    /** Whether this side has paused the simulation. */
    public boolean isPaused() {
        return side.isPaused();
    }

    /**
     * Gives the keyboard to a text field, or takes it back. Meanwhile keys work no action and quit nothing. {@link TypedText} and
     * {@link KeyPress} still come, and gamepads and the mouse work as ever.
     */
    public void setTyping(boolean typing) {
        side.typing.on = typing;
    }

    /** One of this machine's players, counted from 0, whether or not they have joined. */
    public Controller controller(int player) {
        return controllers.get(new Seat(player).index());
    }

    /** The player in a seat, if they are at this machine. Online, the first player here may have any seat. */
    public Optional<Controller> controllerAt(Seat seat) {
        side.settleSeats();
        return Optional.of(controllers.get(seating.swapped(seat.index()))).filter(any -> seating.plays(seat.index()));
    }

    /** Hosts and joins games, from a menu. */
    public Online online() {
        return side.online;
    }

    /** The seat of the first player at this machine who is in the game. It is the one to send a single player's orders from. */
    public Seat seat() {
        return controllers.stream()
                .filter(Controller::hasJoined)
                .findFirst()
                .map(Controller::seat)
                .orElse(Seat.FIRST);
    }

    /** Lets a player who is not in the game join by pressing this button, on their own keys or gamepad. */
    public Local joinOn(ButtonAction button) {
        seating.joinOn(button.spec);
        return this;
    }

    /** Sets how far a gamepad's sticks and triggers can be pushed before they count, from 0 to 0.9. At first it is 0.2. */
    public Local deadZone(float share) {
        if (!(share >= 0 && share <= 0.9f)) {
            throw new IllegalArgumentException("A dead zone is from 0 to 0.9, not " + share + ".");
        }
        devices.gamepads.setDeadZone(share);
        return this;
    }

    /** The pan for a sound from a place in the world: 0 in the middle of the screen, and 0.75 of the way to one speaker at its edge and beyond. */
    public float panAt(Position place) {
        View view = painting.view(1);
        float left = view.toWorld(new TickInput.Point(0, 0)).x();
        float right = view.toWorld(new TickInput.Point(painting.scene.surface.width(), 0))
                .x();
        float across = 2 * (place.x() - left) / (right - left) - 1;
        return Float.isNaN(across) ? 0 : WIDEST_PAN * Math.max(-1, Math.min(1, across));
    }

    /** What to call a control on the screen. A place is called by what the player's layout has there, as far as the display has told. */
    public String labelOf(Control control) {
        if (control instanceof Key key) {
            int place = Codes.placeOf(key.code());
            int code = place == 0 ? key.code() : devices.labelAt(place);
            int capital = code < 0 ? code : Character.toUpperCase(code);
            // A Greek keyboard has two sigmas, and they share their capital.
            return new Key(Codes.withoutCase(capital) == Codes.withoutCase(code) ? capital : code).toString();
        }
        String name = control.toString().replace("DPAD", "D-PAD").replace('_', ' ');
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
    }
}
