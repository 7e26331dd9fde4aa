/** The short program that the README shows. */
@NullMarked
package dev.terrarium.examples.rain;

import org.jspecify.annotations.NullMarked;
