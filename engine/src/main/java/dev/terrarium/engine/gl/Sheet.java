package dev.terrarium.engine.gl;

/** A texture to draw into, which is made again when its size changes. */
final class Sheet {
    private final Gl gl;
    private int texture;
    private int width;
    private int height;

    Sheet(Gl gl) {
        this.gl = gl;
    }

    int texture() {
        return texture;
    }

    void resize(int newWidth, int newHeight) {
        if (width != newWidth || height != newHeight) {
            if (width > 0) {
                gl.deleteTexture(texture);
            }
            width = newWidth;
            height = newHeight;
            texture = gl.texture(width, height, false);
        }
    }

    void drawInto(int newWidth, int newHeight) {
        resize(newWidth, newHeight);
        gl.target(texture, 0, 0, width, height);
        gl.scissor(0, 0, width, height);
    }
}
