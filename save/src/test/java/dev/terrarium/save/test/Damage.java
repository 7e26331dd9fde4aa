package dev.terrarium.save.test;

import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** Edits binary saves. */
final class Damage {
    private Damage() {}

    /** Puts the checksum right again, if it is a binary save. */
    static byte[] resealed(byte[] save) {
        if (save[0] != '{') {
            CRC32C checksum = new CRC32C();
            checksum.update(save, 0, save.length - 5);
            ByteBuffer.wrap(save).putInt(save.length - 4, (int) checksum.getValue());
        }
        return save;
    }
}
