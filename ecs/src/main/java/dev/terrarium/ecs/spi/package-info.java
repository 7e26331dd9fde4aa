/**
 * What generated code calls. Not for users: it may change in any release, and code generated for another version of it
 * is refused with a message that asks for a recompile.
 */
@NullMarked
package dev.terrarium.ecs.spi;

import org.jspecify.annotations.NullMarked;
