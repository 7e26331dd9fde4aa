package dev.terrarium.web.page;

import dev.terrarium.engine.gl.Gl;
import java.nio.IntBuffer;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;

/** WebGL 2, through webgl.js. */
final class WebGl implements Gl {
    /** What webgl.js makes. It is {@link Gl} with the page's arrays, and a number for each of WebGL's objects. */
    interface Context extends JSObject {
        /** It grows each time that a lost context comes back, and is 0 while it is lost. */
        int life();

        int largestTexture();

        /** Returns 0 if it fails. */
        int program(String vertex, String fragment);

        String log();

        void deleteProgram(int program);

        void use(int program);

        void uniform(String name, Float32Array values);

        void sample(String name, int unit, int texture, boolean linear);

        int texture(int width, int height, boolean ofInts);

        void deleteTexture(int texture);

        void upload(int texture, boolean ofInts, int x, int y, int width, int height, Int32Array texels);

        void target(int texture, int x, int y, int width, int height);

        void scissor(int x, int y, int width, int height);

        void clear(int argb);

        void blend(int how);

        void reserveMarks(int count);

        void putMarks(int first, Int32Array words, int length);

        void drawMarks(int first, int count);

        void drawQuad();

        void read(int width, int height, Int32Array pixels);
    }

    private final Context page;

    WebGl(Context page) {
        this.page = page;
    }

    @Override
    public String version() {
        return "#version 300 es";
    }

    @Override
    public int program(String vertex, String fragment) {
        int program = page.program(vertex, fragment);
        if (program == 0) {
            throw new IllegalArgumentException(page.log());
        }
        return program;
    }

    @Override
    public int largestTexture() {
        return page.largestTexture();
    }

    @Override
    public void deleteProgram(int program) {
        page.deleteProgram(program);
    }

    @Override
    public void use(int program) {
        page.use(program);
    }

    @Override
    public void uniform(String name, float[] values) {
        page.uniform(name, Float32Array.copyFromJavaArray(values));
    }

    @Override
    public void sample(String name, int unit, int texture, boolean linear) {
        page.sample(name, unit, texture, linear);
    }

    @Override
    public int texture(int width, int height, boolean ofInts) {
        return page.texture(width, height, ofInts);
    }

    @Override
    public void deleteTexture(int texture) {
        page.deleteTexture(texture);
    }

    @Override
    public void upload(int texture, boolean ofInts, int x, int y, int width, int height, IntBuffer texels) {
        page.upload(texture, ofInts, x, y, width, height, Int32Array.fromJavaBuffer(texels));
    }

    @Override
    public void target(int texture, int x, int y, int width, int height) {
        page.target(texture, x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        page.scissor(x, y, width, height);
    }

    @Override
    public void clear(int argb) {
        page.clear(argb);
    }

    @Override
    public void blend(int how) {
        page.blend(how);
    }

    @Override
    public void reserveMarks(int count) {
        page.reserveMarks(count);
    }

    @Override
    public void putMarks(int first, IntBuffer words) {
        page.putMarks(first, Int32Array.fromJavaBuffer(words), words.limit());
    }

    @Override
    public void drawMarks(int first, int count) {
        page.drawMarks(first, count);
    }

    @Override
    public void drawQuad() {
        page.drawQuad();
    }

    @Override
    public void read(int width, int height, IntBuffer pixels) {
        page.read(width, height, Int32Array.fromJavaBuffer(pixels));
    }
}
