package dev.terrarium.ecs.reaction;

import dev.terrarium.ecs.storage.Column;

/** A value that has really changed, on its way to set hooks and relation indexes. */
public record Replacement(long entity, Column column, Object before) {}
