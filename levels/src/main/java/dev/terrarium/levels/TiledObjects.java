package dev.terrarium.levels;

import dev.terrarium.engine.Maths;
import dev.terrarium.engine.Position;
import dev.terrarium.engine.Tile;
import dev.terrarium.engine.level.data.LevelData;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads objects, with their templates, and places them where Tiled draws them. */
final class TiledObjects {
    private static final List<String> SHAPES = List.of("ellipse", "capsule", "point", "polygon", "polyline", "text");

    private record Template(Element object, Tilesets tilesets) {}

    private final Tilesets tilesets;
    private final Function<Element, Tilesets> tilesetReader;
    private final Map<String, Template> templates = new HashMap<>();

    TiledObjects(Tilesets tilesets, Function<Element, Tilesets> tilesetReader) {
        this.tilesets = tilesets;
        this.tilesetReader = tilesetReader;
    }

    List<LevelData.Thing> read(Element group, Position offset) {
        Stream<Element> objects = group.all("object").stream();
        return (group.text("draworder", "topdown").equals("index")
                        ? objects
                        : objects.sorted(Comparator.comparingDouble(object -> object.number("y", 0))))
                .map(object -> read(object, templateOf(object), offset))
                .toList();
    }

    private Template templateOf(Element object) {
        if (!object.has("template")) {
            return new Template(object, tilesets);
        }
        return object.follow(
                object.text("template"),
                "template",
                file -> templates.computeIfAbsent(file.name(), name -> {
                    Element root = Element.parse(file, "template");
                    return new Template(
                            root.child("object").orElseThrow(() -> root.fault("it has no object.")),
                            tilesetReader.apply(root));
                }));
    }

    private LevelData.Thing read(Element object, Template template, Position offset) {
        Function<String, Element> giving = attribute -> object.has(attribute) ? object : template.object();
        Tilesets source = object.has("gid") ? tilesets : template.tilesets();
        int gid = (int) object.whole("gid", giving.apply("gid").text("gid", "0"), 0, 0xFFFF_FFFFL);
        LevelData.Kind tile = Tilesets.isEmpty(gid)
                ? new LevelData.Kind(Optional.empty(), "", "", Map.of(), "")
                : source.kind(gid, object);
        Optional<Tile.Image> image = tile.look().map(Tile.Image.class::cast);
        float width = side(giving.apply("width"), "width", image.map(Tile.Image::width));
        float height = side(giving.apply("height"), "height", image.map(Tile.Image::height));
        float rotation = (float) (giving.apply("rotation").number("rotation", 0) * Math.PI / 180);
        Position origin = offset.plus(object.number("x", 0), object.number("y", 0));
        Position anchor = image.isPresent() ? source.anchor(gid, object) : Position.ORIGIN;
        Element shaped = shapeOf(object).isPresent() ? object : template.object();
        String shape = image.isPresent() ? "tile" : shapeOf(shaped).orElse("rectangle");
        LevelData.Kind kind = new LevelData.Kind(
                image.map(look -> stretched(look, width, height)),
                "",
                Stream.of(object.type(), template.object().type(), tile.type())
                        .filter(type -> !type.isEmpty())
                        .findFirst()
                        .orElse(""),
                TiledProperties.of(object, TiledProperties.of(template.object(), tile.properties())),
                "");
        return new LevelData.Thing(
                object.whole("id", 0),
                giving.apply("name").text("name", ""),
                kind,
                turned(origin, (0.5f - anchor.x()) * width, (0.5f - anchor.y()) * height, rotation),
                width,
                height,
                rotation,
                shape,
                corners(shaped, shape)
                        .map(corner -> turned(origin, corner.x(), corner.y(), rotation))
                        .toList(),
                giving.apply("visible").flag("visible", true));
    }

    /** Tiled draws a tile object of no size at its tile's. */
    private static float side(Element object, String attribute, Optional<Float> ofTile) {
        float side = object.number(attribute, 0);
        if (side < 0) {
            throw object.fault("the " + attribute + " is " + side + ", and cannot be negative.");
        }
        return side == 0 ? ofTile.orElse(0f) : side;
    }

    private static Optional<String> shapeOf(Element object) {
        return SHAPES.stream()
                .filter(shape -> object.child(shape).isPresent() || object.flag(shape, false))
                .findFirst();
    }

    private static Tile stretched(Tile.Image look, float width, float height) {
        return new Tile.Image(
                look.frames(),
                width,
                height,
                look.offsetX() * width / look.width(),
                look.offsetY() * height / look.height(),
                look.flipX(),
                look.flipY(),
                look.transposed());
    }

    private static Position turned(Position origin, float x, float y, float rotation) {
        return origin.plus(
                x * Maths.cos(rotation) - y * Maths.sin(rotation), x * Maths.sin(rotation) + y * Maths.cos(rotation));
    }

    /** XML lists the corners in one attribute, and JSON as an object each. */
    private static Stream<Position> corners(Element object, String shape) {
        return object.all(shape.startsWith("poly") ? shape : "").stream()
                .flatMap(part -> !part.has("points")
                        ? Stream.of(new Position(part.number("x", 0), part.number("y", 0)))
                        : Pattern.compile("\\s+")
                                .splitAsStream(part.text("points").strip())
                                .filter(pair -> !pair.isEmpty())
                                .map(pair -> new Position(
                                        part.number("x", pair.substring(0, Math.max(0, pair.indexOf(',')))),
                                        part.number("y", pair.substring(pair.indexOf(',') + 1)))));
    }
}
