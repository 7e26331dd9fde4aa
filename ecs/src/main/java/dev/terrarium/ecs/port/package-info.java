/** What saving, replaying and checking need of a world. It is exported only to Terrarium's own modules. */
@NullMarked
package dev.terrarium.ecs.port;

import org.jspecify.annotations.NullMarked;
