/**
 * The data structures under a world. They keep themselves consistent and enforce no policy: checks, hooks and messages
 * belong to the package above. An entity is a {@code long} here, with its generation above its index.
 */
@NullMarked
package dev.terrarium.ecs.storage;

import org.jspecify.annotations.NullMarked;
