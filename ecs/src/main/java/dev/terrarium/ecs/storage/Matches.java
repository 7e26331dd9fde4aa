package dev.terrarium.ecs.storage;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A world's matches, one for each set of terms. Systems on other threads may ask for new ones. */
public final class Matches {
    private final Store store;
    private final Class<?> disabledTag;
    private final Map<Terms, Match> enabled = new ConcurrentHashMap<>();
    private final Map<Terms, Match> all = new ConcurrentHashMap<>();

    public Matches(Store store, Class<?> disabledTag) {
        this.store = store;
        this.disabledTag = disabledTag;
    }

    public Match of(Terms terms, boolean includingDisabled) {
        Map<Terms, Match> matches = includingDisabled ? all : enabled;
        Match match = matches.get(terms);
        if (match == null) {
            Column disabled = store.columns().of(disabledTag);
            match = new Match(
                    store, includingDisabled || terms.asksFor(disabled) ? terms : terms.andWithout(List.of(disabled)));
            matches.put(terms, match);
        }
        return match;
    }

    public boolean isDisabledTag(Class<?> type) {
        return type == disabledTag;
    }
}
