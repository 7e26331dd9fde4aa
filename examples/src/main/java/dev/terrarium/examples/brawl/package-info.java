/** Run, jump, and land on the others before they wear you down. */
@NullMarked
package dev.terrarium.examples.brawl;

import org.jspecify.annotations.NullMarked;
