package dev.terrarium.save.format;

import dev.terrarium.engine.FileException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.dataformat.cbor.CBORFactory;

/** The binary encoding: CBOR's own mark, one value, and then a byte string that holds the CRC-32C of all before it. */
public final class Cbor {
    private static final CBORFactory FACTORY =
            CBORFactory.builder().streamReadConstraints(Trees.READ_LIMITS).build();
    private static final byte[] MARK = {(byte) 0xD9, (byte) 0xD9, (byte) 0xF7};
    private static final byte FOUR_BYTES_FOLLOW = 0x44;
    private static final int TRAILER = 5;

    private Cbor() {}

    public static boolean isMarked(byte[] bytes) {
        return bytes.length > 0 && bytes[0] == MARK[0];
    }

    public static Node parse(String file, byte[] bytes) {
        int end = bytes.length - TRAILER;
        if (end < MARK.length || !Arrays.equals(trailer(bytes, end), 0, TRAILER, bytes, end, bytes.length)) {
            throw new FileException(file, "it is damaged or cut short: its checksum is wrong.");
        }
        try (JsonParser in = FACTORY.createParser(ObjectReadContext.empty(), bytes, MARK.length, end - MARK.length)) {
            return Node.root(new Trees(() -> file).readWhole(in), path -> file);
        } catch (JacksonException failure) {
            throw new FileException(file, "it is not valid CBOR: " + failure.getOriginalMessage() + ".");
        }
    }

    public static byte[] encode(String file, Object tree) {
        byte[] bytes = Disk.gather(file, body -> {
            body.writeBytes(MARK);
            try (JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), body)) {
                new Trees(() -> file).write(tree, out, 1);
            }
            body.writeBytes(new byte[TRAILER]);
        });
        int end = bytes.length - TRAILER;
        System.arraycopy(trailer(bytes, end), 0, bytes, end, TRAILER);
        return bytes;
    }

    private static byte[] trailer(byte[] bytes, int end) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, 0, end);
        return ByteBuffer.allocate(TRAILER)
                .put(FOUR_BYTES_FOLLOW)
                .putInt((int) checksum.getValue())
                .array();
    }
}
