/** A level as its readers hand it over. It is exported only to Terrarium's own readers. */
@NullMarked
package dev.terrarium.engine.level.data;

import org.jspecify.annotations.NullMarked;
