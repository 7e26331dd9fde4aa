package dev.terrarium.ecs.spi;

/** The base of generated cursors. Moving is a static method so that it stays off the cursor that a user sees. */
public abstract class Cursor {
    /** The row that the cursor reads and writes. */
    protected int row;

    protected Cursor() {}

    public static void move(Cursor cursor, int row) {
        cursor.row = row;
    }
}
