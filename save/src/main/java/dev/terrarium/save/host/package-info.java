/** Recording and replaying, for the launcher and the test kit, to which alone it is exported. */
@NullMarked
package dev.terrarium.save.host;

import org.jspecify.annotations.NullMarked;
