package dev.terrarium.engine.text;

/** One character as a reader sees it. Its text holds nothing that a terminal or a page would act on. */
public record Glyph(String text, boolean wide) {}
