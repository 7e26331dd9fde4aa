package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.World;
import dev.terrarium.engine.Order;
import dev.terrarium.engine.Seat;
import dev.terrarium.engine.tick.Arrivals;
import dev.terrarium.engine.turns.waiting.PackedOrder;
import dev.terrarium.engine.turns.waiting.WaitingOrders;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One tick of turns, with each player's actions from their orders. */
@SuppressWarnings("deprecation") // A world's port is for Terrarium's own modules.
final class OrderedTurns implements TurnLoop.Player {
    private static final int MOST_WAITING = 3;

    private final World world;
    private final Query players;

    /** An order repeats once a tick at most, so that the player sees it happen and can stop it. */
    private final Set<Entity> haveRepeated = new HashSet<>();

    private OrderedTurns(World world) {
        this.world = world;
        this.players = world.query(Actor.class, Controlled.class);
    }

    static void run(World world, TurnLoop loop) {
        OrderedTurns turns = new OrderedTurns(world);
        turns.takeOrders();
        try {
            loop.takeTurns(world, turns);
        } finally {
            turns.keepSome();
        }
    }

    private void takeOrders() {
        for (Entity actor : world.query(WaitingOrders.class).includingDisabled().entities()) {
            // The loop has sat out a tick, as in a menu or after a death, or the actor is no longer the player's.
            if (world.get(actor, WaitingOrders.class).tick() < world.time().tick() - 1 || !players.contains(actor)) {
                world.remove(actor, WaitingOrders.class);
            }
        }
        for (Object order :
                world.findResource(Arrivals.class).map(Arrivals::orders).orElse(List.of())) {
            if (order instanceof Action) {
                receiverFor(((Order) order).seat()).ifPresent(actor -> {
                    interrupt(world, actor);
                    store(
                            world,
                            actor,
                            Stream.concat(ordersOf(actor).stream(), Stream.of(PackedOrder.of(order)))
                                    .toList(),
                            false);
                });
            }
        }
    }

    private Seat seatOf(Entity actor) {
        return world.find(actor, Seat.class).orElse(Seat.FIRST);
    }

    private List<Entity> actorsOf(Seat seat) {
        return players.entities().stream()
                .filter(actor -> seatOf(actor).equals(seat))
                .toList();
    }

    /** A seat's orders wait in one line, with one of its actors. */
    private Optional<Entity> holderFor(Seat seat) {
        return actorsOf(seat).stream()
                .filter(actor -> waitingFor(world, actor)
                        .filter(waiting -> !waiting.repeats())
                        .isPresent())
                .findFirst();
    }

    /** With no line yet, one begins at the actor whose turn comes first. */
    private Optional<Entity> receiverFor(Seat seat) {
        List<Entity> own = actorsOf(seat);
        return own.size() < 2
                ? own.stream().findFirst()
                : holderFor(seat)
                        .or(() -> Turns.order(world).stream()
                                .filter(own::contains)
                                .findFirst());
    }

    private static Optional<WaitingOrders> waitingFor(World world, Entity actor) {
        return world.find(actor, WaitingOrders.class).filter(waiting -> waiting.owner() == actor.bits());
    }

    private List<PackedOrder> ordersOf(Entity actor) {
        return waitingFor(world, actor).map(WaitingOrders::orders).orElse(List.of());
    }

    private static void store(World world, Entity actor, List<PackedOrder> orders, boolean repeats) {
        if (orders.isEmpty()) {
            world.remove(actor, WaitingOrders.class);
        } else {
            world.set(actor, new WaitingOrders(orders, repeats, world.time().tick(), actor.bits()));
        }
    }

    static void forget(World world) {
        world.query().includingDisabled().removeAll(WaitingOrders.class);
        world.removeResource(Arrivals.class);
    }

    static void interrupt(World world, Entity actor) {
        waitingFor(world, actor)
                .filter(WaitingOrders::repeats)
                .ifPresent(waiting -> store(
                        world,
                        actor,
                        waiting.orders().subList(1, waiting.orders().size()),
                        false));
    }

    @Override
    public boolean isPlaying() {
        return !world.port().hasLeftItsState();
    }

    @Override
    public boolean isReady(Entity actor) {
        return ordersOf(actor).isEmpty() ? holderFor(seatOf(actor)).isPresent() : !haveRepeated.contains(actor);
    }

    @Override
    public int act(Entity actor) {
        Entity holder = ordersOf(actor).isEmpty() ? holderFor(seatOf(actor)).orElseThrow() : actor;
        List<PackedOrder> orders = ordersOf(holder);
        if (!holder.equals(actor)) {
            world.remove(holder, WaitingOrders.class);
        }
        // It counts as repeating while it is carried out, so that it can be interrupted by what it brings about.
        store(world, actor, orders, true);
        Action.Result result = Action.Result.FAILED;
        try {
            if (orders.get(0).unpack(world.port().knownTypes()).orElse(null) instanceof Action action) {
                result = TurnLoop.perform(action, world, actor);
            }
        } finally {
            if (result.repeats && result.cost > 0 && orders.size() == 1) {
                haveRepeated.add(actor);
            } else {
                interrupt(world, actor);
            }
        }
        return result.cost;
    }

    private void keepSome() {
        for (Entity actor : world.query(WaitingOrders.class).includingDisabled().entities()) {
            store(
                    world,
                    actor,
                    ordersOf(actor).stream()
                            .limit(isPlaying() ? MOST_WAITING : 0)
                            .toList(),
                    world.get(actor, WaitingOrders.class).repeats());
        }
    }
}
