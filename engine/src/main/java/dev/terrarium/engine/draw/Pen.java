package dev.terrarium.engine.draw;

import dev.terrarium.engine.render.CellGrid;
import dev.terrarium.engine.render.ColorCode;
import dev.terrarium.engine.render.DrawList;
import dev.terrarium.engine.render.ImageBlock;
import dev.terrarium.engine.render.Marks;
import dev.terrarium.engine.render.Window;

/**
 * Adds drawables to a draw list. Where and how the next is drawn is set first, in the fields. Every edge, of a tile or of an entity, goes
 * through the one transform here, so edges that meet in the world meet on the screen.
 */
public final class Pen {
    /** Further left than any text reaches. Adding it makes a cast round down, which is quicker than Math.floor. */
    private static final int MARGIN = 1 << 20;

    /** With viewports, each gets so many layers, below those of the next. */
    private static final int LAYERS_OF_A_PORT = 1 << 24;

    /** Sorting by y tells apart up to 8 heights in each pixel, from so far above the screen. */
    private static final int PIXELS_ABOVE = 4096;

    private static final int LAST_HEIGHT = (1 << 17) - 1;

    /** The bits of an order that settle a tie between equal heights. With the height's they leave the top bit to the painters. */
    private static final int TIE_BITS = 14;

    public static final int MOST_PORTS = 64;
    public static final int UI_LAYER = 1_000_000;

    /** Above the index of any entity, so that the local side's come on top within a layer. */
    public static final long FIRST_LOCAL_ORDER = 1 << 30;

    public final DrawList list;
    public final Sheets sheets;
    public float x;
    public float y;
    public float scale = 1;
    public float stretchX = 1;
    public float stretchY = 1;
    public float angle;

    /** The point of a drawable that lies at the pen, in fractions of its size. */
    public float pivotX = 0.5f;

    public float pivotY = 0.5f;
    public float opacity = 1;

    /** Decides among things in one layer. */
    public long order;

    /** Whether a layer that is sorted by y goes by that, in place of {@link #order}. */
    public boolean followsLayers = true;

    final Lettering lettering;

    /** The display's pixels for each of the screen's, or 0 if text goes into cells. */
    final float density;

    private final Layers layers;
    private View camera;
    private int port = -1;
    private int portsClip;
    private boolean sharesFirstPort;

    // These follow from the camera and the layer.
    private View view;
    private int layer;
    private long layersDepth;
    private boolean sortsByY;
    private double perUnitX;
    private double perUnitY;
    private double originX;
    private double originY;
    private double heightsPerUnit;
    private double firstHeight;

    private float knownAngle;
    private float cos = 1;
    private float sin;
    private float swingX;
    private float swingY;

    Pen(DrawList list, Sheets sheets, Lettering lettering, Layers layers, View camera, float density) {
        this.list = list;
        this.sheets = sheets;
        this.lettering = lettering;
        this.layers = layers;
        this.density = density;
        this.camera = camera;
        this.view = camera;
        lookThrough(camera);
    }

    public View camera() {
        return camera;
    }

    public void lookThrough(View newCamera) {
        camera = newCamera;
        settle();
    }

    /** Draws what follows on a fresh background in a part of the screen, above every port with a lower number. */
    public void enterPort(int number, Port place) {
        Window window = place.inPixels(camera.surface());
        port = number;
        portsClip = list.addClip(window, 0);
        list.useClip(portsClip);
        settle();
        if (number > 0) {
            int ground = 0xFF00_0000 | list.backgroundRgb();
            list.shape(
                    Marks.BOX,
                    window.left(),
                    window.top(),
                    window.right(),
                    window.bottom(),
                    0,
                    0,
                    ground,
                    DrawList.depth(firstLayerOfPort(), 0));
        }
    }

    /** Puts the layers below {@link #UI_LAYER} among those of port 0. The rest stay above every port. */
    public void shareFirstPort() {
        sharesFirstPort = true;
        settle();
    }

    private int firstLayerOfPort() {
        return Integer.MIN_VALUE + Math.max(0, port) * LAYERS_OF_A_PORT;
    }

    /** Cuts off what follows outside a rectangle of the world. */
    public void clip(float middleX, float middleY, float width, float height) {
        Window window = new Window(
                camera.pixelX(middleX - width / 2.0),
                camera.pixelY(middleY - height / 2.0),
                camera.pixelX(middleX + width / 2.0),
                camera.pixelY(middleY + height / 2.0));
        list.useClip(list.addClip(window, portsClip));
    }

    public void unclip() {
        list.useClip(portsClip);
    }

    /** Goes back to drawing upright, whole and opaque. */
    public void resetStyle() {
        scale = 1;
        opacity = 1;
        list.useBlending(0);
        unclip();
        stretchX = 1;
        stretchY = 1;
        angle = 0;
        pivotX = 0.5f;
        pivotY = 0.5f;
    }

    /** A pen at the same place that neither turns nor stretches. */
    public Pen upright() {
        Pen copy = new Pen(list, sheets, lettering, layers, camera, density);
        copy.x = x;
        copy.y = y;
        copy.scale = scale;
        copy.opacity = opacity;
        copy.order = order;
        copy.followsLayers = followsLayers;
        copy.port = port;
        copy.sharesFirstPort = sharesFirstPort;
        copy.settle();
        return copy;
    }

    /** It has to come before anything is drawn in a layer. */
    public void enter(int newLayer) {
        if (newLayer != layer) {
            layer = newLayer;
            settle();
        }
    }

    private void settle() {
        Layers.Rule rule = layers.of(layer);
        sortsByY = rule.sortsByY() && followsLayers;
        view = rule.parallaxX() == 1 && rule.parallaxY() == 1
                ? camera
                : camera.withParallax(rule.parallaxX(), rule.parallaxY());
        int half = LAYERS_OF_A_PORT / 2;
        boolean isInPort = port >= 0 || (sharesFirstPort && layer < UI_LAYER);
        int shifted = isInPort ? firstLayerOfPort() + half + Math.max(1 - half, Math.min(half - 1, layer)) : layer;
        layersDepth = DrawList.depth(shifted, 0);
        perUnitX = (double) view.zoom() * view.surface().unitWidth();
        perUnitY = (double) view.zoom() * view.surface().unitHeight();
        originX = view.unitsAcross(0) * view.surface().unitWidth();
        originY = view.unitsDown(0) * view.surface().unitHeight();
        if (sortsByY) {
            // The steps are fixed in the world, so that a moving camera changes no order.
            heightsPerUnit = 8 * Math.pow(2, Math.floor(Math.log(perUnitY) / Math.log(2)));
            firstHeight = Math.floor((-PIXELS_ABOVE - originY) / perUnitY * heightsPerUnit);
        }
    }

    /** The depth of what stands at the pen. */
    public long depth() {
        return layersDepth + (sortsByY ? orderOf(y, order) : order);
    }

    /** The depth of a tile whose lower edge is so far below the pen. It lies behind what stands on that edge. */
    public long depthOfTile(double below) {
        return layersDepth + (sortsByY ? orderOf((float) (y + below * scale), 0) : order);
    }

    private long orderOf(float foot, long tie) {
        int height = Math.max(0, Math.min(LAST_HEIGHT, (int) (Math.floor(foot * heightsPerUnit) - firstHeight)));
        int half = 1 << (TIE_BITS - 1);
        return (long) height << TIE_BITS | (tie >= FIRST_LOCAL_ORDER ? half : 0) | (tie & (half - 1));
    }

    /** Images about the pen's pivot, which has to be their middle if they turn. The block's depths are their orders so far. */
    public void images(ImageBlock block, int count) {
        long[] depths = block.depths;
        for (int i = 0; i < count; i++) {
            depths[i] = layersDepth + (sortsByY ? orderOf(block.ys[i], depths[i]) : depths[i]);
        }
        block.across.set(pivotX, perUnitX, originX);
        block.down.set(pivotY, perUnitY, originY);
        block.addTo(list, count);
    }

    /** The screen's pixels for each of the drawable's own units. It is negative for one that is mirrored. */
    public double pixelsAcross() {
        return perUnitX * scale * stretchX;
    }

    public double pixelsDown() {
        return perUnitY * scale * stretchY;
    }

    /** Where a distance from the pen, in the drawable's own units, lies on the screen before any turn. */
    public float pixelX(double across) {
        return (float) ((x + across * (scale * stretchX)) * perUnitX + originX);
    }

    public float pixelY(double down) {
        return (float) ((y + down * (scale * stretchY)) * perUnitY + originY);
    }

    public int tint(int color) {
        return ColorCode.toArgb(color >= ColorCode.PALETTE ? color : ColorCode.RGB | 0xFF_FFFF, opacity);
    }

    /** An image of a size about the pivot. A negative side mirrors it about the pivot. */
    public void picture(int region, float width, float height, int tint) {
        double middleX = (0.5 - pivotX) * width;
        double middleY = (0.5 - pivotY) * height;
        image(
                region,
                middleX - width / 2.0,
                middleY - height / 2.0,
                middleX + width / 2.0,
                middleY + height / 2.0,
                tint,
                depth());
    }

    /** An image between edges that are counted from the pen. */
    public void image(int region, double left, double top, double right, double bottom, int tint, long depth) {
        if (scale == 0 || left == right || top == bottom || stretchX * stretchY == 0) {
            return;
        }
        if (angle == 0 || (left == -right && top == -bottom)) {
            list.image(region, pixelX(left), pixelY(top), pixelX(right), pixelY(bottom), angle, tint, depth);
        } else {
            swing(left + right, top + bottom);
            list.image(
                    region,
                    pixelX(left) + swingX,
                    pixelY(top) + swingY,
                    pixelX(right) + swingX,
                    pixelY(bottom) + swingY,
                    angle,
                    tint,
                    depth);
        }
    }

    /** A mark turns about its own middle. This finds how far that middle moves when it turns about the pen. Its place is given doubled. */
    private void swing(double across, double down) {
        if (angle != knownAngle) {
            knownAngle = angle;
            cos = (float) Math.cos(angle);
            sin = (float) Math.sin(angle);
        }
        double dx = across / 2 * pixelsAcross();
        double dy = down / 2 * pixelsDown();
        swingX = (float) (dx * cos - dy * sin - dx);
        swingY = (float) (dx * sin + dy * cos - dy);
    }

    public void box(float width, float height, int color, float stroke) {
        shape(Marks.BOX, width, height, color, stroke);
    }

    /** It is round even where units are not square. */
    public void circle(float radius, int color, float stroke) {
        shape(Marks.OVAL, 2 * radius, (float) (2 * radius * (perUnitX / perUnitY)), color, stroke);
    }

    private void shape(int kind, double width, double height, int color, float stroke) {
        if (width > 0 && height > 0) {
            shape(
                    kind,
                    -pivotX * width,
                    -pivotY * height,
                    (1 - pivotX) * width,
                    (1 - pivotY) * height,
                    color,
                    stroke,
                    depth());
        }
    }

    public void shape(
            int kind, double left, double top, double right, double bottom, int color, float stroke, long depth) {
        if (scale * stretchX * stretchY == 0) {
            return;
        }
        swing(left + right, top + bottom);
        float x0 = pixelX(left) + swingX;
        float y0 = pixelY(top) + swingY;
        float x1 = pixelX(right) + swingX;
        float y1 = pixelY(bottom) + swingY;
        list.shape(
                kind,
                x0 < x1 ? x0 : x1,
                y0 < y1 ? y0 : y1,
                x0 < x1 ? x1 : x0,
                y0 < y1 ? y1 : y0,
                angle,
                strokeInPixels(stroke),
                ColorCode.toArgb(color, opacity),
                depth);
    }

    public float strokeInPixels(float stroke) {
        return (float) (stroke * Math.abs(scale) * perUnitX);
    }

    /** Where a point of a line or a polygon lies on the screen. It turns in the world's units, as a child's offset does. */
    public void project(float across, float down, float[] into, int at) {
        swing(0, 0);
        double dx = across * (scale * stretchX);
        double dy = down * (scale * stretchY);
        into[at] = (float) ((x + dx * cos - dy * sin) * perUnitX + originX);
        into[at + 1] = (float) ((y + dx * sin + dy * cos) * perUnitY + originY);
    }

    /** Whether a glyph with no background would be hidden, which is quicker to tell than to draw it. It may be wrong only by saying no. */
    public boolean isCovered() {
        double column = view.unitsAcross(x);
        double row = view.unitsDown(y);
        CellGrid grid = list.grid();
        return column >= 0
                && column < grid.columns()
                && row >= 0
                && row < grid.rows()
                && grid.hides((int) column, (int) row, depth());
    }

    /** Glyphs so far from the pen. */
    public void glyph(double across, double down, String glyph, int foreground, int background, long depth) {
        if (!(opacity > 0)) {
            return;
        }
        int ink = opacity < 1 ? faded(foreground) : foreground;
        int paper = opacity < 1 && background != ColorCode.DEFAULT ? faded(background) : background;
        double atX = across == 0 ? x : x + across * scale;
        double atY = down == 0 ? y : y + down * scale;
        if (!view.surface().ofCells()) {
            list.glyphs(view.pixelX(atX), view.pixelY(atY), glyph, ink, paper, depth);
            return;
        }
        CellGrid grid = list.grid();
        double column = view.unitsAcross(atX);
        double row = view.unitsDown(atY);
        // Written so that NaN fails it.
        if (column > -MARGIN && column < grid.columns() && row >= 0 && row < grid.rows()) {
            grid.put((int) (column + MARGIN) - MARGIN, (int) row, glyph, ink, paper, depth);
        }
    }

    /** A cell cannot be seen through, so a glyph fades towards the screen's background. */
    int faded(int color) {
        int argb = ColorCode.toArgb(color, opacity);
        return color == ColorCode.NONE ? color : ColorCode.RGB | ColorCode.mix(list.backgroundRgb(), argb, argb >>> 24);
    }
}
