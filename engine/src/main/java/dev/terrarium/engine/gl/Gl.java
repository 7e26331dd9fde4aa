package dev.terrarium.engine.gl;

import java.nio.IntBuffer;

/**
 * What the renderer needs of OpenGL 3.3 or WebGL 2. Places count from the bottom left, as they do there. A buffer is direct, and holds
 * its data from 0 up to its limit.
 */
public interface Gl {
    /** The texture that stands for the window. */
    int SCREEN = 0;

    /** Replaces what is there. */
    int COPY = 0;

    /** Lays a colour that is premultiplied by its alpha over what is there. */
    int OVER = 1;

    int MULTIPLY = 2;

    /** The first line of a shader. */
    String version();

    int largestTexture();

    /** Throws an {@link IllegalArgumentException} with the compiler's log if a shader is faulty. */
    int program(String vertex, String fragment);

    void deleteProgram(int program);

    void use(int program);

    /** Sets a float or a vector of the program in use, if it has that uniform. */
    void uniform(String name, float[] values);

    /** Has a sampler of the program in use read a texture, through a unit, between its texels or at the nearest. Ints are never {@code linear}. */
    void sample(String name, int unit, int texture, boolean linear);

    /** A texture of four bytes to a texel, or of four ints to a texel. */
    int texture(int width, int height, boolean ofInts);

    void deleteTexture(int texture);

    void upload(int texture, boolean ofInts, int x, int y, int width, int height, IntBuffer texels);

    /** Draws into a part of a texture, or of the {@link #SCREEN}, from now on. */
    void target(int texture, int x, int y, int width, int height);

    void scissor(int x, int y, int width, int height);

    /** Fills all within the scissor with {@code 0xAARRGGBB}. */
    void clear(int argb);

    void blend(int how);

    /** Makes room for so many marks, and gives up the old ones. */
    void reserveMarks(int count);

    void putMarks(int first, IntBuffer words);

    /** Draws a strip of four vertices for each mark. Attribute 0 is its first four words as floats, and 1 the rest as ints. */
    void drawMarks(int first, int count);

    /** Draws one strip of four vertices, with no attributes. */
    void drawQuad();

    /** Reads the target, as bytes of red, green, blue and alpha. */
    void read(int width, int height, IntBuffer pixels);
}
