package dev.terrarium.engine.physics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;

/**
 * Settles in order of time where each swept body stops. One that has stopped is in a different place for those that come
 * later, so its other meetings are worked out again.
 */
final class Stops {
    /** When two meet, as a share of the tick, given the stops so far; infinite if they do not. */
    interface Meeting {
        double time(int one, int other);
    }

    private record Event(double time, int one, int other) {}

    /** For each collider, the share of its move that it makes. */
    final double[] shares;

    private final Meeting meeting;
    private final IntPredicate canStop;
    private final Map<Integer, List<Integer>> partners = new HashMap<>();

    // The order of ties is fixed, so that the result does not depend on how the pairs were found.
    private final PriorityQueue<Event> events = new PriorityQueue<>(
            Comparator.comparingDouble(Event::time).thenComparingInt(Event::one).thenComparingInt(Event::other));

    Stops(int colliders, Meeting meeting, IntPredicate canStop) {
        this.meeting = meeting;
        this.canStop = canStop;
        shares = new double[colliders];
        Arrays.fill(shares, 1);
    }

    /** A collider that is paired with itself stands for its meeting with the ground. */
    void consider(int one, int other) {
        partners.computeIfAbsent(one, key -> new ArrayList<>()).add(other);
        partners.computeIfAbsent(other, key -> new ArrayList<>()).add(one);
        expect(one, other);
    }

    private void expect(int one, int other) {
        int low = Math.min(one, other);
        int high = Math.max(one, other);
        double time = meeting.time(low, high);
        if (time < 1) {
            events.add(new Event(time, low, high));
        }
    }

    void settle() {
        while (!events.isEmpty()) {
            Event event = events.remove();
            if (meeting.time(event.one(), event.other()) == event.time()) {
                boolean oneStops = stop(event.one(), event.time());
                boolean otherStops = stop(event.other(), event.time());
                reconsider(event.one(), oneStops);
                reconsider(event.other(), otherStops);
            }
        }
    }

    private boolean stop(int collider, double time) {
        boolean stops = shares[collider] == 1 && canStop.test(collider);
        shares[collider] = stops ? time : shares[collider];
        return stops;
    }

    private void reconsider(int collider, boolean hasStopped) {
        if (hasStopped) {
            partners.getOrDefault(collider, List.of()).forEach(partner -> expect(collider, partner));
        }
    }
}
