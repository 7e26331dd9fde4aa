/** Where a game's images and sounds come from: see {@link dev.terrarium.desktop.Assets}. */
@NullMarked
package dev.terrarium.desktop;

import org.jspecify.annotations.NullMarked;
