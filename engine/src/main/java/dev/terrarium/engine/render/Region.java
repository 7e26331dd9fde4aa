package dev.terrarium.engine.render;

/** A rectangle of a bitmap: one frame of a sprite sheet. */
public record Region(Bitmap bitmap, int x, int y, int width, int height) {}
