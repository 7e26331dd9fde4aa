package dev.terrarium.engine;

/** A width and a height. */
public record Size(int width, int height) {
    /** Refuses a negative side. */
    public Size {
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("A size cannot be negative: " + width + "x" + height + ".");
        }
    }

    /** The form {@code 80x24}. */
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
