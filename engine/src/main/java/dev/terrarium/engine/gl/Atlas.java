package dev.terrarium.engine.gl;

import dev.terrarium.engine.port.AssetException;
import dev.terrarium.engine.render.Bitmap;
import dev.terrarium.engine.render.ColorCode;
import dev.terrarium.engine.render.Region;
import dev.terrarium.engine.render.Regions;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps images on the GPU, many to a texture, with a table that tells a shader where each region lies. */
final class Atlas {
    private static final int PAGE_SIDE = 2048;

    /** The shader takes the same width. */
    private static final int TABLE_WIDTH = 1024;

    private static final int FLAG = 1 << 16;

    /** A row of images of about one height. */
    private static final class Shelf {
        final int page;
        final int top;
        final int height;
        int used;

        Shelf(int page, int top, int height) {
            this.page = page;
            this.top = top;
            this.height = height;
        }
    }

    private record Place(int page, int x, int y) {}

    private final Gl gl;
    private final IntBuffer staging;
    private final List<Integer> pages = new ArrayList<>();
    private final List<Shelf> shelves = new ArrayList<>();
    private final Map<Bitmap, Place> places = new HashMap<>();
    private int openPage;
    private int openTop = PAGE_SIDE;
    private int generation;
    private int known;
    private int table;
    private int tableRows;

    /** By region, the texture that it is in. */
    int[] pageOf = new int[0];

    Atlas(Gl gl, IntBuffer staging) {
        this.gl = gl;
        this.staging = staging;
    }

    int table() {
        return table;
    }

    boolean hasOnePage() {
        return pages.size() == 1;
    }

    /** Any texture of the atlas. */
    int firstPage() {
        return pages.get(0);
    }

    /** Sends what is new among the regions. */
    void update(Regions regions) {
        if (generation != regions.generation()) {
            generation = regions.generation();
            pages.forEach(gl::deleteTexture);
            pages.clear();
            shelves.clear();
            places.clear();
            openTop = PAGE_SIDE;
            known = 0;
        }
        if (pages.isEmpty()) {
            openPage();
        }
        if (regions.size() >= tableRows * TABLE_WIDTH) {
            growTable(regions.size());
        }
        while (known < regions.size()) {
            int count = Math.min(regions.size() - known, TABLE_WIDTH - known % TABLE_WIDTH);
            int[] entries = new int[4 * count];
            for (int i = 0; i < count; i++) {
                describe(known + i, regions.get(known + i), entries, 4 * i);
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

    private void describe(int number, Region region, int[] entries, int at) {
        Place place = places.computeIfAbsent(region.bitmap(), this::send);
        pageOf[number] = place.page();

        entries[at] = place.x() + region.x();
        entries[at + 1] = place.y() + region.y();
        entries[at + 2] = region.swapped() ? region.height() | FLAG : region.width();
        entries[at + 3] = (region.swapped() ? region.width() : region.height()) | (region.smooth() ? FLAG : 0);
    }

    private Place send(Bitmap image) {
        Place place = reserve(image.width(), image.height());
        int[] pixels = image.pixels();
        int rowsAtOnce = staging.capacity() / image.width();
        for (int top = 0; top < image.height(); top += rowsAtOnce) {
            int rows = Math.min(rowsAtOnce, image.height() - top);
            staging.clear();
            for (int at = top * image.width(), end = at + rows * image.width(); at < end; at++) {
                staging.put((pixels[at] & 0xFF00_0000) | ColorCode.mix(0, pixels[at], pixels[at] >>> 24));
            }
            gl.upload(place.page(), false, place.x(), place.y() + top, image.width(), rows, staging.flip());
        }
        return place;
    }

    /** Images may touch, since the shader never reads outside a region. */
    private Place reserve(int width, int height) {
        if (Math.max(width, height) > gl.largestTexture()) {
            throw new AssetException(
                    width + "x" + height,
                    "is too large an image for this GPU, which takes " + gl.largestTexture()
                            + " pixels on each side. Make it smaller, or use --renderer software.");
        }
        if (Math.max(width, height) > PAGE_SIDE) {
            pages.add(gl.texture(width, height, false));
            return new Place(pages.get(pages.size() - 1), 0, 0);
        }
        Shelf shelf = shelves.stream()
                .filter(each ->
                        each.height >= height && each.height <= height * 3 / 2 + 4 && each.used + width <= PAGE_SIDE)
                .findFirst()
                .orElseGet(() -> addShelf(height));
        shelf.used += width;
        return new Place(shelf.page, shelf.used - width, shelf.top);
    }

    private Shelf addShelf(int height) {
        if (openTop + height > PAGE_SIDE) {
            openPage();
        }
        shelves.add(new Shelf(openPage, openTop, height));
        openTop += height;
        return shelves.get(shelves.size() - 1);
    }

    private void openPage() {
        openPage = gl.texture(PAGE_SIDE, PAGE_SIDE, false);
        openTop = 0;
        pages.add(openPage);
    }
}
