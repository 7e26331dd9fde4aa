/** Where a game meets the platform: assets, sound and frames. It is exported only to Terrarium's own modules. */
@NullMarked
package dev.terrarium.engine.port;

import org.jspecify.annotations.NullMarked;
