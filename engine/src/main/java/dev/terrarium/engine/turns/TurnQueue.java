package dev.terrarium.engine.turns;

import dev.terrarium.ecs.Disabled;
import dev.terrarium.ecs.Entity;
import dev.terrarium.ecs.Query;
import dev.terrarium.ecs.Resource;
import dev.terrarium.ecs.Transient;
import dev.terrarium.ecs.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/**
 * Finds the next actor in logarithmic time. The queue itself is the actors' {@link Place} components, so it is saved and
 * rewound with them. This is only a heap of those, which hooks feed. An entry that is out of date stays in it until it comes
 * to the top, so a death needs no fixing up.
 */
final class TurnQueue {
    @Resource(name = "terrarium.TurnQueue")
    @Transient
    record Held(TurnQueue queue) {}

    record Entry(long due, long ticket, long actorBits) implements Comparable<Entry> {
        Entity actor() {
            return Entity.fromBits(actorBits);
        }

        @Override
        public int compareTo(Entry other) {
            if (due != other.due) {
                return Long.compare(due, other.due);
            }
            // Newcomers have no ticket of their own yet.
            return ticket != other.ticket
                    ? Long.compare(ticket, other.ticket)
                    : Integer.compare(actor().index(), other.actor().index());
        }
    }

    private final World world;
    private final Query placed;
    private final Query newcomers;
    private final Query retired;
    private final Query disabled;
    private final List<Entity> copies = new ArrayList<>();
    private final PriorityQueue<Entry> heap = new PriorityQueue<>();

    private TurnQueue(World world) {
        this.world = world;
        placed = world.query(Place.class, Actor.class);
        newcomers = world.query(Actor.class).without(Place.class);
        retired = world.query(Place.class).without(Actor.class);
        disabled = world.query(Place.class, Disabled.class).includingDisabled();
        world.hooks().onAdd(Place.class, (actor, place, commands) -> enter(actor, place));
        world.hooks().onSet(Place.class, (actor, before, place, commands) -> enter(actor, place));
        world.hooks().onRestore(this::rebuild);
        rebuild();
    }

    static TurnQueue of(World world) {
        if (world.findResource(Held.class).isEmpty()) {
            world.setResource(new Held(new TurnQueue(world)));
        }
        return world.resource(Held.class).queue();
    }

    private void rebuild() {
        heap.clear();
        copies.clear();
        world.query(Place.class).includingDisabled().forEach(Place.class, this::enter);
    }

    private void enter(Entity actor, Place place) {
        if (place.belongsTo(actor)) {
            heap.add(new Entry(place.due(), place.ticket(), actor.bits()));
        } else {
            copies.add(actor);
        }
    }

    /** Lets newcomers in, and takes out those that have stopped being actors. */
    void settle() {
        copies.forEach(copy -> world.remove(copy, Place.class));
        copies.clear();
        if (!retired.isEmpty() || !disabled.isEmpty()) {
            retired.removeAll(Place.class);
            disabled.removeAll(Place.class);
        }
        if (!newcomers.isEmpty()) {
            joining().forEach(entry -> put(entry.actor(), entry.due()));
        }
        if (heap.size() > 2 * placed.count() + 64) {
            rebuild();
        }
    }

    /** A newcomer waits as if it had just acted, so that no chain of summons can keep the clock still. */
    private List<Entry> joining() {
        Clock clock = Clock.of(world);
        return Stream.concat(newcomers.entities().stream(), copies.stream().filter(placed::contains))
                .map(actor -> new Entry(
                        clock.now() + world.get(actor, Actor.class).timeFor(Turns.TURN), clock.tickets(), actor.bits()))
                .sorted()
                .toList();
    }

    /** Puts an actor behind all that are due by then. */
    void put(Entity actor, long due) {
        Clock clock = Clock.of(world);
        world.setResource(new Clock(clock.now(), clock.tickets() + 1));
        world.set(actor, new Place(due, clock.tickets(), actor.bits()));
    }

    Optional<Entry> first() {
        settle();
        while (!heap.isEmpty() && !isCurrent(heap.element())) {
            heap.remove();
        }
        return Optional.ofNullable(heap.peek());
    }

    private boolean isCurrent(Entry entry) {
        Entity actor = entry.actor();
        return placed.contains(actor)
                && world.get(actor, Place.class).equals(new Place(entry.due(), entry.ticket(), actor.bits()));
    }

    /** It changes nothing, so newcomers are shown where they will be. */
    List<Entity> order() {
        List<Entry> entries = new ArrayList<>(joining());
        placed.forEach(Place.class, (actor, place) -> {
            if (place.belongsTo(actor)) {
                entries.add(new Entry(place.due(), place.ticket(), actor.bits()));
            }
        });
        return entries.stream().sorted().map(Entry::actor).toList();
    }
}
