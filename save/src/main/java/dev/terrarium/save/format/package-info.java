/**
 * The file formats. Bytes become a tree of maps, lists, strings and numbers, and the tree becomes a world's image.
 * The encodings share all but the first step, and migrations work between the two.
 */
@NullMarked
package dev.terrarium.save.format;

import org.jspecify.annotations.NullMarked;
