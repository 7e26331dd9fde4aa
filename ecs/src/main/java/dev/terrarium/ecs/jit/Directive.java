package dev.terrarium.ecs.jit;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a HotSpot compiler directive (JEP 165). */
final class Directive {
    /** The calls that take a record or an entity only to take it apart. */
    private static final List<String> THIN_CALLS = List.of(
            "dev/terrarium/ecs/Commands.despawn",
            "dev/terrarium/ecs/Commands.set*",
            "dev/terrarium/ecs/Commands.remove",
            "dev/terrarium/ecs/Entity.bits",
            "dev/terrarium/ecs/Entity.fromBits",
            "dev/terrarium/ecs/Rng.next*",
            "dev/terrarium/ecs/Rng.chance",
            "dev/terrarium/ecs/Lookup.find",
            "dev/terrarium/ecs/spi/RecordType.present",
            "dev/terrarium/engine/Vec2.*",
            "java/util/Optional.*",
            "*RecordType.admit",
            "*RecordType.read",
            "*RecordType.write",
            "*RecordType$LookupOf*.*",
            "*RecordType$SpawnerOf*.*",
            "*RecordType$WriterOf*.*");

    private Directive() {}

    /** A directive applies to the method that is being compiled. That is the system, its generated loop, or the engine's call of that. */
    static String of(Set<String> systems, Set<String> callees) {
        List<String> methods = systems.stream()
                .map(system -> internal(ownerOf(system)) + system.substring(system.lastIndexOf('.')))
                .toList();
        Stream<String> loops = systems.stream()
                .map(system -> internal(ownerOf(system)).replace('$', '_') + "Systems*.*")
                .distinct();
        Stream<String> compiled = Stream.of(methods.stream(), loops, Stream.of("dev/terrarium/ecs/schedule/*.*"))
                .flatMap(each -> each);
        Stream<String> inlined = Stream.of(
                        methods.stream(), callees.stream().map(callee -> internal(callee) + ".*"), THIN_CALLS.stream())
                .flatMap(each -> each);
        return "[{match: " + list(compiled) + ", c2: {inline: " + list(inlined.map(method -> "+" + method)) + "}}]";
    }

    private static String ownerOf(String system) {
        return system.substring(0, system.lastIndexOf('.'));
    }

    private static String internal(String className) {
        return className.replace('.', '/');
    }

    private static String list(Stream<String> patterns) {
        return patterns.collect(Collectors.joining("\", \"", "[\"", "\"]"));
    }
}
