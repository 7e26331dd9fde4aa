package dev.terrarium.levels;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads custom properties with their types. */
final class TiledProperties {
    private TiledProperties() {}

    /** An element's own properties, over those that it inherits. */
    static Map<String, Object> of(Element owner, Map<String, Object> inherited) {
        List<Element> own = owner.all("property", "properties");
        if (own.isEmpty()) {
            return inherited;
        }
        Map<String, Object> properties = new LinkedHashMap<>(inherited);
        own.forEach(property -> properties.put(property.text("name"), value(property)));
        return Collections.unmodifiableMap(properties);
    }

    private static Object value(Element property) {
        if (property.value != null) {
            return property.value;
        }
        String text = property.text("value", property.text.toString());
        return switch (property.text("type", "string")) {
            case "int", "object" -> Integer.valueOf(property.whole("value", 0));
            case "float" -> Float.valueOf(property.number("value", 0));
            case "bool" -> property.flag("value", false);
            case "color" -> property.color("value", text);
            case "class" -> of(property, Map.of());
            case "list" ->
                property.all("item").stream().map(TiledProperties::value).toList();
            default -> text;
        };
    }
}
