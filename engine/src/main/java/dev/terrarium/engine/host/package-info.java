/** What a runner is given and what it measures: displays, archives, and costs. It is exported only to Terrarium's own modules. */
@NullMarked
package dev.terrarium.engine.host;

import org.jspecify.annotations.NullMarked;
