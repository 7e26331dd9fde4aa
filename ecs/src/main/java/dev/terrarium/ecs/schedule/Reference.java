package dev.terrarium.ecs.schedule;

/** Another system, as it was named when an order was given. */
public record Reference(String origin, String name) {}
