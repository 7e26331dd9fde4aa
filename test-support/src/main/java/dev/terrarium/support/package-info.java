/** What the tests of several modules share: processes, a real terminal, a real X server, level files and a game that shows its input. */
@NullMarked
package dev.terrarium.support;

import org.jspecify.annotations.NullMarked;
