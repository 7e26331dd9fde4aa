package dev.terrarium.processor;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.stream.Stream;

/** The library's types, by name: the processor does not depend on the library. */
final class Api {
    /** The version of the library's {@code spi} package that generated code is written for. */
    static final int SPI_VERSION = 1;

    static final ClassName COMPONENT = ecs("Component");
    static final ClassName RESOURCE = ecs("Resource");
    static final ClassName EVENT = ecs("Event");
    static final ClassName BUNDLE = ecs("Bundle");
    static final ClassName TRANSIENT = ecs("Transient");
    static final ClassName DEFAULT = ecs("Default");
    static final ClassName RELATION = ecs("Relation");
    static final ClassName FORMERLY = ecs("Formerly");
    static final ClassName PER_ENTITY = ecs("PerEntity");
    static final ClassName PER_WORLD = ecs("PerWorld");
    static final ClassName WITH = ecs("With");
    static final ClassName WITHOUT = ecs("Without");
    static final ClassName ANY_OF = ecs("AnyOf");
    static final ClassName ADDED = ecs("Added");
    static final ClassName CHANGED = ecs("Changed");

    static final List<ClassName> RECORD_KINDS = List.of(COMPONENT, RESOURCE, EVENT, BUNDLE);
    static final List<ClassName> SYSTEM_KINDS = List.of(PER_ENTITY, PER_WORLD);
    static final List<ClassName> FILTERS = List.of(WITH, WITHOUT, ANY_OF, ADDED, CHANGED);
    static final List<ClassName> ANNOTATIONS = Stream.of(
                    RECORD_KINDS, SYSTEM_KINDS, FILTERS, List.of(TRANSIENT, DEFAULT, RELATION, FORMERLY))
            .flatMap(List::stream)
            .toList();

    static final ClassName ENTITY = ecs("Entity");
    static final ClassName MAPPER = ecs("Mapper");
    static final ClassName SPAWNER = ecs("Spawner");
    static final ClassName NURSERY = spi("Nursery");
    static final ClassName ENTITY_RNG = ecs("EntityRng");
    static final ClassName INT_GRID = ecs("IntGrid");
    static final ClassName MUT = ecs("Mut");
    static final ClassName MUT_LOOKUP = ecs("MutLookup");
    static final ClassName QUERY = ecs("Query");
    static final ClassName SYSTEM_DEF = ecs("SystemDef");

    static final ClassName CALL = spi("Call");
    static final ClassName CURSOR = spi("Cursor");
    static final ClassName FILTER = spi("Filter");
    static final ClassName LANES = spi("Lanes");
    static final ClassName LOCATOR = spi("Locator");
    static final ClassName PARAMETER = spi("Parameter");
    static final ClassName ROLE = PARAMETER.nestedClass("Role");
    static final ClassName RECORD_KIND = spi("RecordKind");
    static final ClassName RECORD_SHAPE = spi("RecordShape");
    static final ClassName RECORD_TYPE = spi("RecordType");
    static final ClassName RECORD_TYPES = spi("RecordTypes");
    static final ClassName PROVIDER = RECORD_TYPES.nestedClass("Provider");
    static final ClassName RELATION_SPEC = spi("RelationSpec");
    static final ClassName SHAPE = spi("Shape");
    static final ClassName SHAPES = spi("Shapes");
    static final ClassName SYSTEM_SPEC = spi("SystemSpec");
    static final ClassName TRAIT = spi("Trait");

    private Api() {}

    private static ClassName ecs(String name) {
        return ClassName.get("dev.terrarium.ecs", name);
    }

    private static ClassName spi(String name) {
        return ClassName.get("dev.terrarium.ecs.spi", name);
    }
}
