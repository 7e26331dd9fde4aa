package dev.terrarium.save.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.terrarium.engine.FileException;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** The readable encoding. Comments and trailing commas are allowed on the way in. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            // The JDK's own digits differ between versions.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .streamReadConstraints(Trees.READ_LIMITS)
            .build();
    private static final Pattern JACKSON_ASIDE =
            Pattern.compile(" \\((start marker|for \\w+ starting) at \\[.*|: enable `.*", Pattern.DOTALL);

    private final String file;
    private final byte[] bytes;
    private final int from;
    private final int length;
    private final int linesBefore;

    /** A part of a file that holds one value. */
    public Json(String file, byte[] bytes, int from, int length, int linesBefore) {
        this.file = file;
        this.bytes = bytes;
        this.from = from;
        this.length = length;
        this.linesBefore = linesBefore;
    }

    public static Node parse(String file, byte[] bytes) {
        if (Cbor.isMarked(bytes)) {
            throw new FileException(file, "it is a binary save, not JSON.");
        }
        return new Json(file, bytes, 0, bytes.length, 0).parse();
    }

    public Node parse() {
        try (JsonParser in = open()) {
            return Node.root(new Trees(() -> place(in.currentTokenLocation())).readWhole(in), this::locate);
        } catch (JacksonException failure) {
            String problem = failure instanceof UnexpectedEndOfInputException
                    ? "it ends before a bracket or a quote is closed"
                    : JACKSON_ASIDE
                            .matcher(String.valueOf(failure.getOriginalMessage()))
                            .replaceFirst("");
            throw new FileException(place(failure.getLocation()), "this is not valid JSON: " + problem + ".");
        }
    }

    private JsonParser open() {
        return FACTORY.createParser(ObjectReadContext.empty(), bytes, from, length);
    }

    /** Reads the text again as far as a value. Only an error needs its place, so the tree holds none. */
    private String locate(List<Object> path) {
        try (JsonParser in = open()) {
            in.nextToken();
            TokenStreamLocation found = in.currentTokenLocation();
            for (Object step : path) {
                if (step instanceof Integer position && in.isExpectedStartArrayToken()) {
                    for (int i = 0; in.nextToken() != JsonToken.END_ARRAY && i < position; i++) {
                        in.skipChildren();
                    }
                    found = in.currentTokenLocation();
                } else if (in.isExpectedStartObjectToken() && advanceTo(in, step)) {
                    found = in.currentTokenLocation();
                    in.nextToken();
                } else {
                    break;
                }
            }
            return place(found);
        }
    }

    private static boolean advanceTo(JsonParser in, Object name) {
        while (in.nextToken() == JsonToken.PROPERTY_NAME) {
            if (in.currentName().equals(name)) {
                return true;
            }
            in.nextToken();
            in.skipChildren();
        }
        return false;
    }

    private String place(@Nullable TokenStreamLocation at) {
        if (at == null || at.getLineNr() < 1 || at.getColumnNr() < 1) {
            return linesBefore == 0 ? file : file + ":" + (linesBefore + 1);
        }
        int column = at.getColumnNr();
        long lineStart = from + at.getByteOffset() - column + 1;
        if (at.getByteOffset() >= 0 && lineStart >= 0 && lineStart + column <= bytes.length) {
            // Jackson counts bytes, and an editor counts characters.
            column = 1
                    + (int) new String(bytes, (int) lineStart, column - 1, UTF_8)
                            .codePoints()
                            .filter(each -> each != '\uFEFF')
                            .count();
        }
        return file + ":" + (linesBefore + at.getLineNr()) + ":" + column;
    }

    /** Indents the tree, with each item of a list on one line, so that a changed entity is one changed line. */
    public static byte[] indented(String file, Object tree) {
        DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
        DefaultPrettyPrinter printer = new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                        .withObjectEmptySeparator("")
                        .withArrayEmptySeparator(""))
                .withObjectIndenter(indenter)
                .withArrayIndenter(indenter);
        ObjectWriteContext context = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return printer;
            }
        };
        Trees trees = new Trees(() -> file);
        return Disk.gather(file, bytes -> {
            try (JsonGenerator out = FACTORY.createGenerator(context, bytes)) {
                trees.write(tree, out, 1, (item, depth) -> out.writeRawValue(compact(trees, item, depth)));
                out.writeRaw('\n');
            }
        });
    }

    /** The tree on one line, with its line end. */
    public static byte[] line(String file, Object tree) {
        return (compact(new Trees(() -> file), tree, 1) + "\n").getBytes(UTF_8);
    }

    private static String compact(Trees trees, @Nullable Object tree, int depth) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            trees.write(tree, out, depth);
        }
        return text.toString();
    }
}
