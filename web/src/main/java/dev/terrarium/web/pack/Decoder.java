package dev.terrarium.web.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads what an {@link Encoder} has written. */
final class Decoder {
    private final ByteBuffer in;

    Decoder(byte[] bytes) {
        in = ByteBuffer.wrap(bytes);
    }

    int whole() {
        return in.getInt();
    }

    float number() {
        return Float.intBitsToFloat(whole());
    }

    boolean flag() {
        return in.get() != 0;
    }

    byte[] bytes() {
        byte[] bytes = new byte[whole()];
        in.get(bytes);
        return bytes;
    }

    String text() {
        return new String(bytes(), UTF_8);
    }

    <T> List<T> list(Function<Decoder, T> item) {
        List<T> items = new ArrayList<>();
        for (int left = whole(); left > 0; left--) {
            items.add(item.apply(this));
        }
        return List.copyOf(items);
    }

    <T> Map<String, T> map(Function<Decoder, T> value) {
        Map<String, T> entries = new LinkedHashMap<>();
        for (int left = whole(); left > 0; left--) {
            entries.put(text(), value.apply(this));
        }
        return Collections.unmodifiableMap(entries);
    }
}
