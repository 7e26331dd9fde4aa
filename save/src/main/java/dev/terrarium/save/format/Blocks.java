package dev.terrarium.save.format;

import dev.terrarium.ecs.port.WorldImage;
import dev.terrarium.ecs.spi.Lanes;
import dev.terrarium.ecs.spi.RecordKind;
import dev.terrarium.ecs.spi.RecordType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a list of entities, each item of which is either one row or a block of lanes. */
final class Blocks {
    // No stable name begins with this sign, so no component can be mistaken for one of these keys.
    static final String ID = "#id";
    static final String IDS = "#ids";
    static final String LANES = "#lanes";

    private final Catalog catalog;

    Blocks(Catalog catalog) {
        this.catalog = catalog;
    }

    static boolean isBulk(Node item) {
        return item.find(IDS).isPresent();
    }

    List<WorldImage.Block> read(List<Node> items) {
        List<WorldImage.Block> blocks = new ArrayList<>();
        int from = 0;
        while (from < items.size()) {
            Node first = items.get(from);
            int to = from + 1;
            while (!isBulk(first)
                    && to < items.size()
                    && items.get(to).object().keySet().equals(first.object().keySet())) {
                to++;
            }
            blocks.add(isBulk(first) ? readLanes(first) : readRows(items.subList(from, to)));
            from = to;
        }
        return blocks;
    }

    private WorldImage.Block readLanes(Node item) {
        WorldImage.Block block =
                new WorldImage.Block(Ids.parseAll(item.allow(IDS, LANES).get(IDS)));
        for (Node component : item.members(LANES)) {
            RecordType<?> type = typeOf(component, block);
            block.components.put(type, new SavedLanes(component, block.entities.length).read(type));
        }
        return block;
    }

    private WorldImage.Block readRows(List<Node> rows) {
        WorldImage.Block block = new WorldImage.Block(
                rows.stream().mapToLong(row -> Ids.parse(row.get(ID))).toArray());
        for (Node component : rows.get(0).members()) {
            if (!component.name().equals(ID)) {
                RecordType<?> type = typeOf(component, block);
                block.components.put(type, readColumn(rows, component.name(), type));
            }
        }
        return block;
    }

    private static <T> Lanes readColumn(List<Node> rows, String name, RecordType<T> type) {
        Lanes lanes = new Lanes(type.lanes());
        lanes.resize(rows.size(), 0);
        for (int row = 0; row < rows.size(); row++) {
            type.write(
                    lanes,
                    row,
                    type.javaType().cast(ValueReader.OF_SAVES.read(rows.get(row).get(name), type, Optional.empty())));
        }
        return lanes;
    }

    private RecordType<?> typeOf(Node component, WorldImage.Block block) {
        RecordType<?> type = catalog.typeOf(component, RecordKind.COMPONENT, Spelling.EXACT);
        if (block.components.containsKey(type)) {
            throw component.fault(type + " is given twice, under two of its names.");
        }
        return type;
    }
}
