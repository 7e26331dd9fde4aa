/** Classes that TeaVM compiles in place of those of the same name without "Web", so that one main runs anywhere. */
@NullMarked
package dev.terrarium.web.standin;

import org.jspecify.annotations.NullMarked;
