package dev.terrarium.ecs.spi;

/** A component's relation: the lane of its target, and the name of its {@code OnDespawn} rule. */
public record RelationSpec(int lane, String rule) {}
