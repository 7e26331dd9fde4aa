package dev.terrarium.benchmarks.scenes.shots;

import dev.terrarium.engine.Color;
import dev.terrarium.engine.Sprite;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shots by hand: an array for each field, with no handles and no checks. */
final class ShotArrays {
    final float[] x;
    final float[] y;
    final float[] dx;
    final float[] dy;
    final @Nullable String[] glyph;
    final int[] foreground;
    final int[] background;
    final int[] layer;
    final int[] age;
    final int[] damage;
    final float[] drag;
    final boolean hasDamage;
    final boolean hasDrag;
    int size;

    ShotArrays(int capacity, boolean hasDamage, boolean hasDrag) {
        this.hasDamage = hasDamage;
        this.hasDrag = hasDrag;
        x = new float[capacity];
        y = new float[capacity];
        dx = new float[capacity];
        dy = new float[capacity];
        glyph = new String[capacity];
        foreground = new int[capacity];
        background = new int[capacity];
        layer = new int[capacity];
        age = new int[capacity];
        damage = new int[hasDamage ? capacity : 0];
        drag = new float[hasDrag ? capacity : 0];
    }

    void move() {
        for (int row = 0; row < size; row++) {
            x[row] += dx[row] * ShotPlan.DT;
            y[row] += dy[row] * ShotPlan.DT;
        }
    }

    void slow(int row) {
        dx[row] *= drag[row];
        dy[row] *= drag[row];
    }

    /** Adds the nth shot of a tick, and returns its row. */
    int fire(int n, long tick) {
        int row = size++;
        Sprite sprite = ShotPlan.isRocket(n) ? ShotPlan.ROCKET : ShotPlan.BULLET;
        x[row] = ShotPlan.x(n);
        y[row] = ShotPlan.y(tick);
        dx[row] = ShotPlan.dx(n);
        dy[row] = ShotPlan.dy(n);
        glyph[row] = sprite.glyph();
        foreground[row] = sprite.foreground().code();
        background[row] = sprite.background().code();
        layer[row] = sprite.layer();
        age[row] = 0;
        if (hasDamage) {
            damage[row] = ShotPlan.isRocket(n) ? ShotPlan.damage(n) : 0;
        }
        return row;
    }

    /** Returns the shot's row there. */
    int transfer(int row, ShotArrays to) {
        int added = to.size++;
        copy(row, to, added);
        remove(row);
        return added;
    }

    /** The last row fills the gap. */
    void remove(int row) {
        copy(--size, this, row);
    }

    private void copy(int row, ShotArrays to, int toRow) {
        to.x[toRow] = x[row];
        to.y[toRow] = y[row];
        to.dx[toRow] = dx[row];
        to.dy[toRow] = dy[row];
        to.glyph[toRow] = glyph[row];
        to.foreground[toRow] = foreground[row];
        to.background[toRow] = background[row];
        to.layer[toRow] = layer[row];
        to.age[toRow] = age[row];
        if (hasDamage) {
            to.damage[toRow] = damage[row];
        }
        if (hasDrag && to.hasDrag) {
            to.drag[toRow] = drag[row];
        }
    }

    double digest() {
        return IntStream.range(0, size).mapToDouble(this::digest).sum();
    }

    private double digest(int row) {
        Sprite sprite = new Sprite(
                String.valueOf(glyph[row]), new Color(foreground[row]), new Color(background[row]), layer[row]);
        return ShotPlan.digest(
                x[row],
                y[row],
                dx[row],
                dy[row],
                sprite,
                age[row],
                hasDamage ? damage[row] : 0,
                hasDrag ? drag[row] : 0);
    }
}
