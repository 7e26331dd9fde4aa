package dev.terrarium.engine;

import dev.terrarium.ecs.World;
import dev.terrarium.engine.input.Activity;
import dev.terrarium.engine.port.SeatInput;
import dev.terrarium.engine.port.TickInput;
import dev.terrarium.engine.tick.Arrivals;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Puts input into a world as the resources and events that its systems read. */
final class Delivery {
    private Delivery() {}

    static void deliverKeys(World world, TickInput input) {
        deliverKeys(world, input.pressed(), input.down(), input.released(), input.presses());
    }

    static void deliverKeys(
            World world,
            List<Integer> pressed,
            List<Integer> downCodes,
            List<Integer> releasedCodes,
            List<TickInput.Press> presses) {
        Input before = world.resource(Input.class);
        if (pressed.isEmpty()
                && downCodes.isEmpty()
                && releasedCodes.isEmpty()
                && presses.isEmpty()
                && before.isIdle()) {
            return;
        }
        List<Key> down = keys(downCodes);
        // A restore or a load may have brought back keys that nobody is holding.
        List<Key> released = Stream.concat(
                        keys(releasedCodes).stream(), before.down().stream().filter(key -> !down.contains(key)))
                .distinct()
                .toList();
        Input now = new Input(keys(pressed), down, released, before.bindings());
        if (!now.equals(before)) {
            world.setResource(now);
        }
        presses.forEach(
                press -> world.send(new KeyPress(new Key(press.key()), press.shift(), press.control(), press.alt())));
    }

    private static List<Key> keys(List<Integer> codes) {
        return codes.stream().map(Key::new).toList();
    }

    /** It does nothing to a world that has not asked for the pointer. */
    static void deliverPointer(World world, Optional<TickInput.Point> moved, UnaryOperator<TickInput.Point> toWorld) {
        world.findResource(Pointer.class).ifPresent(last -> {
            TickInput.Point onScreen = moved.orElse(
                    new TickInput.Point(last.onScreen().x(), last.onScreen().y()));
            world.setResource(new Pointer(positionOf(toWorld.apply(onScreen)), positionOf(onScreen)));
        });
    }

    static void deliverFingers(World world, List<Activity.Touch> touches, UnaryOperator<TickInput.Point> toWorld) {
        if (world.findResource(Fingers.class).isPresent()) {
            world.setResource(new Fingers(touches.stream()
                    .map(touch -> new Fingers.Finger(
                            touch.id(),
                            positionOf(toWorld.apply(touch.at())),
                            positionOf(touch.at()),
                            touch.began(),
                            touch.ended()))
                    .toList()));
        }
    }

    private static Position positionOf(TickInput.Point point) {
        return new Position(point.x(), point.y());
    }

    /** What went down or came up, and who came or went, follows from the world's last input. So it is right after a load too. */
    static void deliverPlayers(
            World world, List<SeatInput> seats, Predicate<String> isButton, Consumer<Object> announce) {
        Players before = world.findResource(Players.class).orElse(Players.NOBODY);
        Players now = new Players(seats.stream()
                .map(input -> next(before.of(new Seat(input.seat())), input, isButton))
                .toList());
        if (!now.equals(before)) {
            world.setResource(now);
            before.all().stream()
                    .map(Actions::seat)
                    .filter(seat -> !now.has(seat))
                    .forEach(seat -> announce.accept(new PlayerLeft(seat)));
            now.all().stream()
                    .map(Actions::seat)
                    .filter(seat -> !before.has(seat))
                    .forEach(seat -> announce.accept(new PlayerJoined(seat)));
        }
    }

    private static Actions next(Actions before, SeatInput input, Predicate<String> isButton) {
        Set<String> pressed = new TreeSet<>(input.pressed());
        input.values().keySet().stream()
                .filter(name -> isButton.test(name) && !before.steps().containsKey(name))
                .forEach(pressed::add);
        Set<String> released = new TreeSet<>(pressed);
        before.steps().keySet().stream().filter(isButton).forEach(released::add);
        released.removeAll(input.values().keySet());
        return new Actions(before.seat(), input.values(), pressed, released);
    }

    static void deliverOrders(World world, List<Object> orders) {
        orders.forEach(world::send);
        world.setResource(new Arrivals(orders));
    }
}
