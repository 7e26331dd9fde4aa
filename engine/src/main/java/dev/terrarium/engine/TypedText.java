package dev.terrarium.engine;

import dev.terrarium.ecs.Event;

/**
 * On the local side: text as the player's layout made it, with dead keys applied and without shortcuts.
 *
 * @param erased how many characters Backspace took from what had been typed before
 * @param text what was typed after that
 */
@Event(name = "terrarium.TypedText")
public record TypedText(int erased, String text) {
    /** What a text field holds after this. */
    public String applyTo(String field) {
        int kept = Math.max(0, field.codePointCount(0, field.length()) - erased);
        return field.substring(0, field.offsetByCodePoints(0, kept)) + text;
    }
}
