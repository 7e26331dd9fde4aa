/** Two to four ships turn, thrust and shoot. The first to five hits wins. */
@NullMarked
package dev.terrarium.examples.duel;

import org.jspecify.annotations.NullMarked;
