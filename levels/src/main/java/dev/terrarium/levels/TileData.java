package dev.terrarium.levels;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.StringTokenizer;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes a layer's or a chunk's global tile ids. Compressed data is never inflated past what the cells need. */
final class TileData {
    private static final int LARGEST_ZSTD_WINDOW_BITS = 27;

    private TileData() {}

    /** {@code format} is the element that says how {@code holder}'s text is encoded. */
    static int[] decode(Element holder, Element format, int cells) {
        String encoding = format.text("encoding", "csv");
        return switch (encoding) {
            case "csv" -> fromCsv(holder, cells);
            case "base64" -> fromBase64(holder, format.text("compression", ""), cells);
            default -> throw format.fault("the encoding \"" + encoding + "\" is not one of Tiled's.");
        };
    }

    private static int[] fromCsv(Element holder, int cells) {
        StringTokenizer numbers = new StringTokenizer(holder.text.toString(), ", \t\r\n");
        if (numbers.countTokens() != cells) {
            throw holder.fault("there are " + numbers.countTokens() + " tiles for " + cells + " cells.");
        }
        int[] ids = new int[cells];
        Arrays.setAll(ids, i -> (int) holder.whole("tile", numbers.nextToken(), 0, 0xFFFF_FFFFL));
        return ids;
    }

    private static int[] fromBase64(Element holder, String compression, int cells) {
        try (InputStream in = inflating(
                new ByteArrayInputStream(
                        Base64.getDecoder().decode(holder.text.toString().replaceAll("\\s", ""))),
                compression,
                holder)) {
            byte[] bytes = in.readNBytes(cells * Integer.BYTES + 1);
            if (bytes.length != cells * Integer.BYTES) {
                throw holder.fault("there are " + (bytes.length < cells * Integer.BYTES ? "too few" : "too many")
                        + " tiles for " + cells + " cells.");
            }
            int[] ids = new int[cells];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(ids);
            return ids;
        } catch (IOException | IllegalArgumentException failure) {
            throw holder.fault("the tile data is damaged: " + failure.getMessage() + ".");
        }
    }

    private static InputStream inflating(InputStream in, String compression, Element holder) throws IOException {
        return switch (compression) {
            case "" -> in;
            case "gzip" -> new GZIPInputStream(in);
            case "zlib" -> new InflaterInputStream(in);
            case "zstd" -> new ZstdInputStreamNoFinalizer(in).setLongMax(LARGEST_ZSTD_WINDOW_BITS);
            default -> throw holder.fault("the compression \"" + compression + "\" is not one of Tiled's.");
        };
    }
}
