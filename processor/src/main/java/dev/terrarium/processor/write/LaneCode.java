package dev.terrarium.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import dev.terrarium.processor.model.Api;
import dev.terrarium.processor.model.Field;
import dev.terrarium.processor.model.FieldType;
import dev.terrarium.processor.model.Names;
import dev.terrarium.processor.model.RecordModel;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Flattens a record into lanes, depth first as the library does, and writes the code that reads and stores a row. */
final class LaneCode {
    /**
     * One lane.
     *
     * @param path the field names that lead to it; empty for a transient record, which is held whole
     */
    record Lane(int index, String variable, List<String> path, TypeMirror javaType, FieldType type) {
        TypeName arrayType() {
            if (type instanceof FieldType.Primitive) {
                return ArrayTypeName.of(TypeName.get(javaType).withoutAnnotations());
            } else if (type instanceof FieldType.Enumeration) {
                return ArrayTypeName.of(TypeName.INT);
            }
            return ArrayTypeName.of(type instanceof FieldType.Handle ? TypeName.LONG : ClassName.OBJECT);
        }
    }

    private final RecordModel record;
    private final NameAllocator variables = new NameAllocator();
    private final List<Lane> lanes = new ArrayList<>();
    private final NameAllocator constants = new NameAllocator();
    private final Map<TypeElement, String> enumConstants = new LinkedHashMap<>();

    LaneCode(RecordModel record) {
        this.record = record;
        List.of("row", "lanes", "value").forEach(variables::newName);
        if (record.is(Api.TRANSIENT)) {
            lanes.add(new Lane(
                    0, "values", List.of(), record.element().asType(), new FieldType.Nested(record.element())));
        } else {
            flatten(record.element(), List.of());
        }
    }

    private void flatten(TypeElement owner, List<String> prefix) {
        for (Field field : record.fieldsOf(owner)) {
            List<String> path = append(prefix, field.name());
            if (field.type() instanceof FieldType.Nested nested) {
                flatten(nested.type(), path);
                continue;
            }
            String variable =
                    path.get(0) + path.stream().skip(1).map(Names::capitalized).collect(Collectors.joining());
            lanes.add(new Lane(lanes.size(), variables.newName(variable), path, field.javaType(), field.type()));
            if (field.type() instanceof FieldType.Enumeration enumeration) {
                enumConstants.computeIfAbsent(
                        enumeration.type(),
                        type -> constants.newName(Names.constant(type.getSimpleName()) + "_VALUES"));
            }
        }
    }

    private static List<String> append(List<String> path, String name) {
        return Stream.concat(path.stream(), Stream.of(name)).toList();
    }

    List<Lane> lanes() {
        return lanes;
    }

    Lane laneAt(List<String> path) {
        return lanes.stream()
                .filter(lane -> lane.path().equals(path))
                .findFirst()
                .orElseThrow();
    }

    /** For each enum in a lane, the name of the constant that holds its values. */
    Map<TypeElement, String> enumConstants() {
        return enumConstants;
    }

    /** A class of their own keeps an enum, whose initialiser may use this record, from being initialised too early. */
    ClassName enumHolder() {
        return Names.recordType(record.element())
                .nestedClass("EnumsOf" + record.name().simpleName());
    }

    /** Declares a local variable for each array of {@code lanes}. */
    CodeBlock fetchArrays() {
        CodeBlock.Builder code = CodeBlock.builder();
        lanes.forEach(lane ->
                code.addStatement("$1T $2N = ($1T) lanes.array($3L)", lane.arrayType(), lane.variable(), lane.index()));
        return code.build();
    }

    /** Statements that return the record in {@code row}. */
    CodeBlock returnRecord() {
        Reading reading = new Reading();
        return reading.returning(
                record.is(Api.TRANSIENT) ? read(lanes.get(0)) : reading.construct(record.element(), List.of()));
    }

    /** Statements that return one of the record's own fields in {@code row}. */
    CodeBlock returnField(Field field) {
        Reading reading = new Reading();
        return reading.returning(reading.field(field, List.of()));
    }

    /** Statements that pass the record in {@code row} to {@code set}, with {@code value} for one field. */
    CodeBlock setWith(Field changed) {
        Reading reading = new Reading();
        CodeBlock arguments = record.fieldsOf(record.element()).stream()
                .map(field -> field.name().equals(changed.name())
                        ? CodeBlock.of("value")
                        : reading.argument(field, List.of()))
                .collect(CodeBlock.joining(",$W"));
        return reading.statements
                .addStatement("set(new $T($L))", record.name(), arguments)
                .build();
    }

    /** Builds inner records before outer ones. JDK 17 removes an inner record only if it exists by the time the outer is allocated. */
    private final class Reading {
        private final CodeBlock.Builder statements = CodeBlock.builder();
        private final NameAllocator locals = variables.clone();

        CodeBlock returning(CodeBlock expression) {
            return statements.addStatement("return $L", expression).build();
        }

        CodeBlock construct(TypeElement type, List<String> path) {
            return CodeBlock.of(
                    "new $T($L)",
                    type,
                    record.fieldsOf(type).stream()
                            .map(field -> argument(field, path))
                            .collect(CodeBlock.joining(",$W")));
        }

        CodeBlock field(Field field, List<String> prefix) {
            List<String> path = append(prefix, field.name());
            return field.type() instanceof FieldType.Nested nested
                    ? construct(nested.type(), path)
                    : read(laneAt(path));
        }

        CodeBlock argument(Field field, List<String> prefix) {
            CodeBlock expression = field(field, prefix);
            if (field.type() instanceof FieldType.Primitive && !holdsRecords()) {
                return expression;
            }
            String local = locals.newName(field.name() + "Value");
            statements.addStatement(
                    "$T $N = $L", TypeName.get(field.javaType()).withoutAnnotations(), local, expression);
            return CodeBlock.of("$N", local);
        }
    }

    private boolean holdsRecords() {
        return lanes.stream().anyMatch(lane -> lane.path().size() > 1 || lane.type() instanceof FieldType.Handle);
    }

    private CodeBlock read(Lane lane) {
        if (lane.type() instanceof FieldType.Primitive) {
            return CodeBlock.of("$N[row]", lane.variable());
        } else if (lane.type() instanceof FieldType.Enumeration enumeration) {
            return CodeBlock.of("$T.$N[$N[row]]", enumHolder(), enumConstants.get(enumeration.type()), lane.variable());
        } else if (lane.type() instanceof FieldType.Handle) {
            return CodeBlock.of("$T.fromBits($N[row])", Api.ENTITY, lane.variable());
        }
        return CodeBlock.of("($T) $N[row]", lane.javaType(), lane.variable());
    }

    /** Statements that store {@code value} in {@code row}. */
    CodeBlock store() {
        return store(List.of());
    }

    /** Statements that check {@code value}, which holds no collections, and store it as one field of {@code row}. */
    CodeBlock storeField(Field field) {
        CodeBlock.Builder code = CodeBlock.builder();
        refuseNull(field, List.of(), 1, code);
        return code.add(store(List.of(field.name()))).build();
    }

    private CodeBlock store(List<String> prefix) {
        CodeBlock.Builder code = CodeBlock.builder();
        for (Lane lane : lanes) {
            if (lane.path().subList(0, prefix.size()).equals(prefix)) {
                String encode = lane.type() instanceof FieldType.Enumeration
                        ? ".ordinal()"
                        : lane.type() instanceof FieldType.Handle ? ".bits()" : "";
                code.addStatement("$N[row] = $L$L", lane.variable(), access(lane.path(), prefix.size()), encode);
            }
        }
        return code.build();
    }

    /** Statements that refuse a null anywhere in {@code value}, which holds no collections. */
    CodeBlock refuseNulls() {
        CodeBlock.Builder code = CodeBlock.builder();
        record.fieldsOf(record.element()).forEach(field -> refuseNull(field, List.of(), 0, code));
        return code.build();
    }

    /** {@code depth} is how many steps of a field's path lead to {@code value}. */
    private void refuseNull(Field field, List<String> prefix, int depth, CodeBlock.Builder code) {
        List<String> path = append(prefix, field.name());
        if (!field.javaType().getKind().isPrimitive()) {
            code.addStatement(
                    "$T.present($L, $S)",
                    Api.RECORD_TYPE,
                    access(path, depth),
                    record.name().simpleName() + "." + String.join(".", path));
        }
        if (field.type() instanceof FieldType.Nested nested) {
            record.fieldsOf(nested.type()).forEach(inner -> refuseNull(inner, path, depth, code));
        }
    }

    private static String access(List<String> path, int depth) {
        return "value"
                + path.stream().skip(depth).map(name -> "." + name + "()").collect(Collectors.joining());
    }
}
