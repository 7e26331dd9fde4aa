package dev.terrarium.web.standin;

import dev.terrarium.save.Migration;

/** Lets a main that declares migrations compile. Nothing is ever loaded, so they are never run. */
public final class WebSaves {
    public WebSaves() {}

    public WebSaves withMigration(int revision, Migration migration) {
        return this;
    }
}
