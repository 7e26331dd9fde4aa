/** Shows any level file. */
@NullMarked
package dev.terrarium.examples.view;

import org.jspecify.annotations.NullMarked;
