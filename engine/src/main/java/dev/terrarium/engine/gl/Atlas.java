package dev.terrarium.engine.gl;

import dev.terrarium.engine.render.Bitmap;
import dev.terrarium.engine.render.ColorCode;
import dev.terrarium.engine.render.Region;
import dev.terrarium.engine.render.Regions;
import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Keeps images on the GPU, many to a texture, with a table that tells a shader where each region lies. */
final class Atlas {

    /** The shader takes the same width. */
    private static final int TABLE_WIDTH = 1024;

    private static final int FLAG = 1 << 16;

    private final Gl gl;
    private final IntBuffer staging;
    private final Pages pages;
    private final Map<Bitmap, Pages.Place> lasting = new HashMap<>();
    private final Map<Bitmap, Pages.Place> passing = new HashMap<>();
    private int edition;
    private int generation;
    private int known;
    private int table;
    private int tableRows;

    /** By region, the texture that it is in. */
    int[] pageOf = new int[0];

    /** By region, whether nothing shows through it. */
    final BitSet opaque = new BitSet();

    Atlas(Gl gl, IntBuffer staging) {
        this.gl = gl;
        this.staging = staging;
        this.pages = new Pages(gl);
    }

    int table() {
        return table;
    }

    boolean hasOnePage() {
        return pages.isOneTexture();
    }

    /** Any texture of the atlas. */
    int firstPage() {
        return pages.first();
    }

    /** Sends what is new among the regions. */
    void update(Regions regions) {
        if (edition != regions.edition()) {
            edition = regions.edition();
            pages.dropAll();
            lasting.clear();
        }
        if (generation != regions.generation()) {
            generation = regions.generation();
            pages.dropPassing();
            passing.clear();
            known = 0;
        }
        if (regions.size() >= tableRows * TABLE_WIDTH) {
            growTable(regions.size());
        }
        while (known < regions.size()) {
            int count = Math.min(regions.size() - known, TABLE_WIDTH - known % TABLE_WIDTH);
            int[] entries = new int[4 * count];
            for (int i = 0; i < count; i++) {
                describe(regions, known + i, entries, 4 * i);
            }
            staging.clear().put(entries).flip();
            gl.upload(table, true, known % TABLE_WIDTH, known / TABLE_WIDTH, count, 1, staging);
            known += count;
        }
    }

    private void growTable(int regions) {
        if (tableRows > 0) {
            gl.deleteTexture(table);
        }
        tableRows = 2 * (regions / TABLE_WIDTH) + 1;
        table = gl.texture(TABLE_WIDTH, tableRows, true);
        pageOf = new int[tableRows * TABLE_WIDTH];
        known = 0;
    }

    private void describe(Regions regions, int number, int[] entries, int at) {
        Region region = regions.get(number);
        boolean passes = regions.isPassing(number);
        Pages.Place place = (passes ? passing : lasting).computeIfAbsent(region.bitmap(), image -> send(image, passes));
        pageOf[number] = place.texture();
        opaque.set(number, region.isOpaque());
        entries[at] = place.x() + region.x();
        entries[at + 1] = place.y() + region.y();
        entries[at + 2] = region.swapped() ? region.height() | FLAG : region.width();
        entries[at + 3] = (region.swapped() ? region.width() : region.height()) | (region.smooth() ? FLAG : 0);
    }

    private Pages.Place send(Bitmap image, boolean passes) {
        Pages.Place place = pages.reserve(image.width(), image.height(), passes);
        int[] pixels = image.pixels();
        int rowsAtOnce = staging.capacity() / image.width();
        for (int top = 0; top < image.height(); top += rowsAtOnce) {
            int rows = Math.min(rowsAtOnce, image.height() - top);
            staging.clear();
            for (int at = top * image.width(), end = at + rows * image.width(); at < end; at++) {
                staging.put((pixels[at] & 0xFF00_0000) | ColorCode.mix(0, pixels[at], pixels[at] >>> 24));
            }
            gl.upload(place.texture(), false, place.x(), place.y() + top, image.width(), rows, staging.flip());
        }
        return place;
    }
}
