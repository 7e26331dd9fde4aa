package dev.terrarium.engine.gl;

import dev.terrarium.engine.port.AssetException;
import java.util.ArrayList;
import java.util.List;

/** Finds room for images in textures. Lasting images fill a texture from the top and passing ones from the bottom, so that those can be dropped alone. */
final class Pages {
    record Place(int texture, int x, int y) {}

    private static final int SIDE = 2048;

    /** The rows from {@code top} to {@code bottom} are free. */
    private static final class Page {
        final int texture;
        int top;
        int bottom = SIDE;

        Page(int texture) {
            this.texture = texture;
        }
    }

    /** A row of images of about one height. */
    private static final class Shelf {
        final int texture;
        final int top;
        final int height;
        int used;

        Shelf(int texture, int top, int height) {
            this.texture = texture;
            this.top = top;
            this.height = height;
        }
    }

    /** The room of one sort of image. One that is too large for a page has a texture to itself. */
    private record Stock(List<Shelf> shelves, List<Integer> ownTextures) {}

    private final Gl gl;
    private final List<Page> pages = new ArrayList<>();
    private final Stock lasting = new Stock(new ArrayList<>(), new ArrayList<>());
    private final Stock passing = new Stock(new ArrayList<>(), new ArrayList<>());

    Pages(Gl gl) {
        this.gl = gl;
    }

    boolean isOneTexture() {
        return pages.size() == 1
                && lasting.ownTextures().isEmpty()
                && passing.ownTextures().isEmpty();
    }

    int first() {
        return (pages.isEmpty() ? open() : pages.get(0)).texture;
    }

    void dropPassing() {
        drop(passing);
        pages.forEach(page -> page.bottom = SIDE);
    }

    void dropAll() {
        drop(passing);
        drop(lasting);
        pages.forEach(page -> gl.deleteTexture(page.texture));
        pages.clear();
    }

    private void drop(Stock stock) {
        stock.ownTextures().forEach(gl::deleteTexture);
        stock.ownTextures().clear();
        stock.shelves().clear();
    }

    /** Images may touch, since the shader never reads outside a region. */
    Place reserve(int width, int height, boolean passes) {
        if (Math.max(width, height) > gl.largestTexture()) {
            throw new AssetException(
                    width + "x" + height,
                    "is too large an image for this GPU, which takes " + gl.largestTexture()
                            + " pixels on each side. Make it smaller, or use --renderer software.");
        }
        Stock stock = passes ? passing : lasting;
        if (Math.max(width, height) > SIDE) {
            int texture = gl.texture(width, height, false);
            stock.ownTextures().add(texture);
            return new Place(texture, 0, 0);
        }
        Shelf shelf = stock.shelves().stream()
                .filter(each -> each.height >= height && each.height <= height * 3 / 2 + 4 && each.used + width <= SIDE)
                .findFirst()
                .orElse(null);
        if (shelf == null) {
            shelf = cutShelf(height, passes);
            stock.shelves().add(shelf);
        }
        shelf.used += width;
        return new Place(shelf.texture, shelf.used - width, shelf.top);
    }

    private Shelf cutShelf(int height, boolean passes) {
        Page page = pages.stream()
                .filter(each -> each.bottom - each.top >= height)
                .findFirst()
                .orElseGet(this::open);
        if (passes) {
            page.bottom -= height;
            return new Shelf(page.texture, page.bottom, height);
        }
        page.top += height;
        return new Shelf(page.texture, page.top - height, height);
    }

    private Page open() {
        Page page = new Page(gl.texture(SIDE, SIDE, false));
        pages.add(page);
        return page;
    }
}
