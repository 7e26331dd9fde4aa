package dev.terrarium.gpu;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DITHER;
import static org.lwjgl.opengl.GL33C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL33C.GL_FALSE;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_INT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA32I;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_RGBA_INTEGER;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glBufferSubData;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glShaderSource;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform3f;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUseProgram;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribIPointer;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;
import static org.lwjgl.opengl.GL33C.glViewport;

import dev.terrarium.engine.gl.Gl;
import dev.terrarium.engine.render.Marks;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.system.MemoryUtil;

/** OpenGL 3.3 core, in the context that is current. */
final class OpenGl implements Gl {
    private static final int MARK_BYTES = Marks.WORDS * Integer.BYTES;

    private final int markLayout = glGenVertexArrays();
    private final int emptyLayout = glGenVertexArrays();
    private final int framebuffer = glGenFramebuffers();
    private final int largestTexture = glGetInteger(GL_MAX_TEXTURE_SIZE);
    private final Map<Integer, Map<String, Integer>> locations = new HashMap<>();
    private int program;

    OpenGl() {
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBindVertexArray(markLayout);
        for (int attribute = 0; attribute < 2; attribute++) {
            glEnableVertexAttribArray(attribute);
            glVertexAttribDivisor(attribute, 1);
        }
        glEnable(GL_SCISSOR_TEST);
        glDisable(GL_DITHER);
    }

    @Override
    public String version() {
        return "#version 330 core";
    }

    @Override
    public int largestTexture() {
        return largestTexture;
    }

    @Override
    public int program(String vertex, String fragment) {
        int made = glCreateProgram();
        String log = attach(made, GL_VERTEX_SHADER, vertex) + attach(made, GL_FRAGMENT_SHADER, fragment);
        glLinkProgram(made);
        if (glGetProgrami(made, GL_LINK_STATUS) == GL_FALSE) {
            String reason = log.isBlank() ? glGetProgramInfoLog(made) : log;
            glDeleteProgram(made);
            throw new IllegalArgumentException(reason.strip());
        }
        return made;
    }

    private static String attach(int program, int type, String source) {
        int shader = glCreateShader(type);
        glShaderSource(shader, source);
        glCompileShader(shader);
        String log = glGetShaderInfoLog(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
        return log;
    }

    @Override
    public void deleteProgram(int old) {
        glDeleteProgram(old);
        locations.remove(old);
    }

    @Override
    public void use(int next) {
        program = next;
        glUseProgram(program);
    }

    private int locationOf(String name) {
        return locations
                .computeIfAbsent(program, absent -> new HashMap<>())
                .computeIfAbsent(name, absent -> glGetUniformLocation(program, name));
    }

    @Override
    public void uniform(String name, float[] values) {
        switch (values.length) {
            case 1 -> glUniform1f(locationOf(name), values[0]);
            case 2 -> glUniform2f(locationOf(name), values[0], values[1]);
            case 3 -> glUniform3f(locationOf(name), values[0], values[1], values[2]);
            default -> glUniform4f(locationOf(name), values[0], values[1], values[2], values[3]);
        }
    }

    @Override
    public void sample(String name, int unit, int texture, boolean linear) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, linear ? GL_LINEAR : GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, linear ? GL_LINEAR : GL_NEAREST);
        glUniform1i(locationOf(name), unit);
    }

    @Override
    public int texture(int width, int height, boolean ofInts) {
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                ofInts ? GL_RGBA32I : GL_RGBA8,
                width,
                height,
                0,
                ofInts ? GL_RGBA_INTEGER : GL_RGBA,
                ofInts ? GL_INT : GL_UNSIGNED_BYTE,
                MemoryUtil.NULL);

        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return texture;
    }

    @Override
    public void deleteTexture(int texture) {
        glDeleteTextures(texture);
    }

    @Override
    public void upload(int texture, boolean ofInts, int x, int y, int width, int height, IntBuffer texels) {
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexSubImage2D(
                GL_TEXTURE_2D,
                0,
                x,
                y,
                width,
                height,
                ofInts ? GL_RGBA_INTEGER : GL_RGBA,
                ofInts ? GL_INT : GL_UNSIGNED_BYTE,
                texels);
    }

    @Override
    public void target(int texture, int x, int y, int width, int height) {
        glBindFramebuffer(GL_FRAMEBUFFER, texture == SCREEN ? 0 : framebuffer);
        if (texture != SCREEN) {
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        }
        glViewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        glScissor(x, y, width, height);
    }

    @Override
    public void clear(int argb) {
        glClearColor((argb >> 16 & 0xFF) / 255f, (argb >> 8 & 0xFF) / 255f, (argb & 0xFF) / 255f, (argb >>> 24) / 255f);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    @Override
    public void blend(int how) {
        if (how == COPY) {
            glDisable(GL_BLEND);
        } else {
            glEnable(GL_BLEND);
            glBlendFunc(how == MULTIPLY ? GL_DST_COLOR : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        }
    }

    @Override
    public void reserveMarks(int count) {
        glBufferData(GL_ARRAY_BUFFER, (long) count * MARK_BYTES, GL_STREAM_DRAW);
    }

    @Override
    public void putMarks(int first, IntBuffer words) {
        glBufferSubData(GL_ARRAY_BUFFER, (long) first * MARK_BYTES, words);
    }

    @Override
    public void drawMarks(int first, int count) {
        long start = (long) first * MARK_BYTES;
        glBindVertexArray(markLayout);
        glVertexAttribPointer(0, 4, GL_FLOAT, false, MARK_BYTES, start);
        glVertexAttribIPointer(1, 4, GL_INT, MARK_BYTES, start + MARK_BYTES / 2);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    }

    @Override
    public void drawQuad() {
        glBindVertexArray(emptyLayout);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    @Override
    public void read(int width, int height, IntBuffer pixels) {
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    }
}
