/**
 * What generated code calls. It is not for users. It only grows, so that code from an earlier processor still runs.
 */
@NullMarked
package dev.terrarium.ecs.spi;

import org.jspecify.annotations.NullMarked;
