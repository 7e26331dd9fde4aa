package dev.terrarium.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.terrarium.processor.model.Api;
import dev.terrarium.processor.model.Mirrors;
import dev.terrarium.processor.model.Names;
import dev.terrarium.processor.model.RecordModel;
import dev.terrarium.processor.model.Records;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;

/**
 * Writes a component's mapper, a bundle's spawner and an event's writer. Each is a class of its own, in which every record type is a constant, so
 * that the JIT inlines the reads and writes and removes the records.
 */
final class AccessorCode {
    private final RecordModel record;
    private final ClassName name;

    AccessorCode(RecordModel record) {
        this.record = record;
        this.name = record.name();
    }

    /** A nested class that wraps one helper. */
    private static TypeSpec.Builder wrapper(ClassName self, TypeName helper, String field) {
        return TypeSpec.classBuilder(self)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .addField(helper, field, Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(helper, field)
                        .addStatement("this.$1N = $1N", field)
                        .build());
    }

    private ClassName nested(String prefix) {
        return Names.recordType(record.element()).nestedClass(prefix + name.simpleName());
    }

    void addMapper(TypeSpec.Builder owner) {
        TypeName locator = ParameterizedTypeName.get(Api.LOCATOR, name);
        owner.addMethod(Specs.override("newLookup", ClassName.OBJECT)
                .addParameter(locator, "locator")
                .addStatement("return new $T(locator)", nested("LookupOf"))
                .build());
        owner.addType(wrapper(nested("LookupOf"), locator, "locator")
                .addModifiers(Modifier.FINAL)
                .addSuperinterface(ParameterizedTypeName.get(Api.MAPPER, name))
                .addMethod(ofEntity("has", TypeName.BOOLEAN)
                        .addStatement("return locator.has(bits)")
                        .build())
                .addMethod(ofEntity("get", name)
                        .addStatement("return INSTANCE.read(locator.lanesOf(bits, $S), locator.rowOf(bits))", "read")
                        .build())
                .addMethod(admitting("set")
                        .beginControlFlow("if (locator.isWatched())")
                        .addStatement("locator.set(bits, admitted)")
                        .nextControlFlow("else")
                        .addStatement(
                                "INSTANCE.write(locator.lanesOf(bits, $S), locator.rowOf(bits), admitted)", "replace")
                        .endControlFlow()
                        .build())
                .addMethod(admitting("put")
                        .addStatement("int row = locator.addRow(bits)")
                        .beginControlFlow("if (row < 0)")
                        .addStatement("locator.put(bits, admitted)")
                        .nextControlFlow("else")
                        .addStatement("INSTANCE.write(locator.lanesOfAdded(bits), row, admitted)")
                        .endControlFlow()
                        .build())
                .addMethod(ofEntity("remove", TypeName.BOOLEAN)
                        .addStatement("return locator.remove(bits)")
                        .build())
                .build());
    }

    private static MethodSpec.Builder ofEntity(String method, TypeName result) {
        return Specs.override(method, result)
                .addParameter(Api.ENTITY, "entity")
                .addStatement("long bits = entity.bits()");
    }

    private MethodSpec.Builder admitting(String method) {
        return ofEntity(method, TypeName.VOID)
                .addParameter(name, "value")
                .addStatement(
                        "$T admitted = INSTANCE.admit($T.present(value, $S))",
                        name,
                        Api.RECORD_TYPE,
                        name.simpleName());
    }

    void addWriter(TypeSpec.Builder owner) {
        ClassName self = nested("WriterOf");
        owner.addMethod(
                Specs.override("newWriter", ParameterizedTypeName.get(ClassName.get(Optional.class), ClassName.OBJECT))
                        .addParameter(Api.OUTBOX, "outbox")
                        .addStatement("return $T.of(new $T(outbox))", Optional.class, self)
                        .build());
        owner.addType(TypeSpec.classBuilder(self)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(Api.EVENT_WRITER, name))
                .addField(Api.OUTBOX, "outbox", Modifier.PRIVATE, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Api.OUTBOX, "outbox")
                        .addStatement("super(outbox)")
                        .addStatement("this.outbox = outbox")
                        .build())
                .addMethod(Specs.override("send", TypeName.VOID)
                        .addParameter(name, "event")
                        .addStatement(
                                "$T admitted = INSTANCE.admit($T.present(event, $S))",
                                name,
                                Api.RECORD_TYPE,
                                name.simpleName())
                        .addStatement("int row = outbox.addRow()")
                        .addStatement("INSTANCE.write(outbox.lanes(), row, admitted)")
                        .addStatement("outbox.written(row)")
                        .build())
                .build());
    }

    void addSpawner(TypeSpec.Builder owner) {
        ClassName plain = nested("SpawnerOf");
        ClassName inlined = nested("InlinedSpawnerOf");
        owner.addMethod(Specs.override("newSpawner", ClassName.OBJECT)
                .addParameter(Api.NURSERY, "nursery")
                .addStatement("return nursery.isInlined() ? new $T(nursery) : new $T(nursery)", inlined, plain)
                .build());
        owner.addType(TypeSpec.classBuilder(inlined)
                .addJavadoc(
                        "Meeting a new class makes the JIT compile a system again, now with directions to inline the spawner.\n")
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(plain)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Api.NURSERY, "nursery")
                        .addStatement("super(nursery)")
                        .build())
                .build());
        TypeSpec.Builder spawner =
                wrapper(plain, Api.NURSERY, "nursery").addSuperinterface(ParameterizedTypeName.get(Api.SPAWNER, name));
        MethodSpec.Builder spawn = Specs.override("spawn", Api.ENTITY)
                .addParameter(name, "bundle")
                .beginControlFlow("if (bundle == null || !nursery.isDirect())")
                .addStatement("return $T.fromBits(nursery.spawn(bundle))", Api.ENTITY)
                .endControlFlow();
        List<? extends Element> members = Records.fieldsOf(record.element());
        for (int i = 0; i < members.size(); i++) {
            TypeName type = ClassName.get(Mirrors.elementOf(members.get(i).asType()));
            spawner.addField(FieldSpec.builder(
                            ParameterizedTypeName.get(Api.RECORD_TYPE, type),
                            "TYPE_" + i,
                            Modifier.PRIVATE,
                            Modifier.STATIC,
                            Modifier.FINAL)
                    .initializer("$T.of($T.class)", Api.RECORD_TYPES, type)
                    .build());
            spawn.addStatement(
                    "$1T member$2L = TYPE_$2L.admit($3T.present(bundle.$4N(), $5S))",
                    type,
                    i,
                    Api.RECORD_TYPE,
                    members.get(i).getSimpleName(),
                    name.simpleName() + "." + members.get(i).getSimpleName());
        }
        spawn.addStatement("long entity = nursery.add()").addStatement("int row = nursery.lastRow()");
        for (int i = 0; i < members.size(); i++) {
            spawn.addStatement("TYPE_$1L.write(nursery.lanes($1L), row, member$1L)", i);
        }
        owner.addType(spawner.addMethod(spawn.addStatement("return $T.fromBits(entity)", Api.ENTITY)
                        .build())
                .build());
    }
}
