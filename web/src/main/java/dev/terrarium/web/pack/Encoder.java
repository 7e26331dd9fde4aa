package dev.terrarium.web.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Writes what a {@link Decoder} reads. */
final class Encoder {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    Encoder whole(int value) {
        for (int shift = 24; shift >= 0; shift -= 8) {
            out.write(value >> shift);
        }
        return this;
    }

    Encoder numbers(float... values) {
        for (float value : values) {
            whole(Float.floatToIntBits(value));
        }
        return this;
    }

    Encoder flags(boolean... values) {
        for (boolean value : values) {
            out.write(value ? 1 : 0);
        }
        return this;
    }

    Encoder bytes(byte[] bytes) {
        whole(bytes.length).out.write(bytes, 0, bytes.length);
        return this;
    }

    Encoder text(String text) {
        return bytes(text.getBytes(UTF_8));
    }

    <T> Encoder list(List<T> items, BiConsumer<Encoder, T> item) {
        whole(items.size());
        items.forEach(each -> item.accept(this, each));
        return this;
    }

    <T> Encoder map(Map<?, T> entries, BiConsumer<Encoder, T> value) {
        whole(entries.size());
        entries.forEach((key, each) -> value.accept(text(key.toString()), each));
        return this;
    }

    byte[] toBytes() {
        return out.toByteArray();
    }
}
