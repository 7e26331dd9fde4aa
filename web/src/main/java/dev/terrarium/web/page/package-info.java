/** What runs in the browser: the display, the sound and the assets. */
@NullMarked
package dev.terrarium.web.page;

import org.jspecify.annotations.NullMarked;
