/** A small roguelike: five floors down, and a crown at the bottom. */
@NullMarked
package dev.terrarium.examples.dungeon;

import org.jspecify.annotations.NullMarked;
