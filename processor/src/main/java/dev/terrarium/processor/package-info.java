/** The annotation processor. Analysers check the user's code and build models; writers turn models into source. */
@NullMarked
package dev.terrarium.processor;

import org.jspecify.annotations.NullMarked;
