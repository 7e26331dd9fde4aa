package dev.terrarium.ecs;

import dev.terrarium.ecs.storage.Column;

/** A value that has really changed, on its way to set hooks and relation indexes. */
record Replacement(long entity, Column column, Object before) {}
