package dev.terrarium.terminal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A frame's output, in a buffer that the next frame reuses. */
final class Bytes {
    private static final VarHandle FOUR = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    /** For each number below 256, a semicolon and its digits, packed with the first in the lowest byte. */
    private static final int[] PARAMETERS =
            IntStream.range(0, 256).map(number -> packed(";" + number)).toArray();

    private static final int CSI = packed("\033[");
    private static final int FOREGROUND_RGB = packed("38;2");
    private static final int BACKGROUND_RGB = packed("48;2");

    private byte[] bytes = new byte[1024];
    private int length;

    private static int packed(String ascii) {
        return ByteBuffer.wrap(Arrays.copyOf(ascii.getBytes(UTF_8), 4))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getInt();
    }

    int length() {
        return length;
    }

    void clear() {
        length = 0;
    }

    private void makeRoomFor(int count) {
        if (length + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + count));
        }
    }

    Bytes ascii(int character) {
        makeRoomFor(1);
        bytes[length++] = (byte) character;
        return this;
    }

    void append(byte[] encoded) {
        makeRoomFor(encoded.length);
        System.arraycopy(encoded, 0, bytes, length, encoded.length);
        length += encoded.length;
    }

    Bytes number(int number) {
        if (number >= 10) {
            number(number / 10);
        }
        return ascii('0' + number % 10);
    }

    /** Most of a full repaint is these, so they are written four bytes at a time. */
    void rgb(boolean foreground, int rgb) {
        makeRoomFor(16);
        FOUR.set(bytes, length, foreground ? FOREGROUND_RGB : BACKGROUND_RGB);
        length = parameter(parameter(parameter(length + 4, rgb >> 16), rgb >> 8), rgb);
    }

    /** The whole sequence that sets both colours. */
    void rgbPair(int foreground, int background) {
        makeRoomFor(40);
        int at = length;
        FOUR.set(bytes, at, CSI);
        FOUR.set(bytes, at + 2, FOREGROUND_RGB);
        at = parameter(parameter(parameter(at + 6, foreground >> 16), foreground >> 8), foreground);
        bytes[at] = ';';
        FOUR.set(bytes, at + 1, BACKGROUND_RGB);
        at = parameter(parameter(parameter(at + 5, background >> 16), background >> 8), background);
        bytes[at] = 'm';
        length = at + 1;
    }

    private int parameter(int at, int channel) {
        int packed = PARAMETERS[channel & 0xFF];
        FOUR.set(bytes, at, packed);
        return at + 4 - (Integer.numberOfLeadingZeros(packed) >> 3);
    }

    ByteBuffer buffer() {
        return ByteBuffer.wrap(bytes, 0, length);
    }
}
