/** A small game: collect the coins before the ghosts catch you. */
@NullMarked
package coins;

import org.jspecify.annotations.NullMarked;
