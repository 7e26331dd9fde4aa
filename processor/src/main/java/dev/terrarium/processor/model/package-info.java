/** What the analysers hand to the writers, and the names and questions that both need. */
@NullMarked
package dev.terrarium.processor.model;

import org.jspecify.annotations.NullMarked;
