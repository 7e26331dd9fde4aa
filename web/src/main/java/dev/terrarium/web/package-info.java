/** Builds a game into a folder of static files, and serves it. Only the command {@link dev.terrarium.web.Web} is for users. */
@NullMarked
package dev.terrarium.web;

import org.jspecify.annotations.NullMarked;
