package dev.terrarium.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.terrarium.processor.model.Api;
import dev.terrarium.processor.model.FormerNames;
import dev.terrarium.processor.model.Mirrors;
import dev.terrarium.processor.model.Names;
import dev.terrarium.processor.model.RecordModel;
import dev.terrarium.processor.model.Records;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Writes a record's {@code RecordType}, which registers itself when its class is initialised. */
public final class RecordTypeWriter {
    private final RecordModel record;
    private final ClassName name;
    private final ClassName self;
    private final LaneCode lanes;
    private final ShapeCode shapes;

    public RecordTypeWriter(RecordModel record) {
        this.record = record;
        this.name = record.name();
        this.self = Names.recordType(record.element());
        this.lanes = new LaneCode(record);
        this.shapes = new ShapeCode(record);
    }

    public TypeSpec write() {
        TypeName recordType = ParameterizedTypeName.get(Api.RECORD_TYPE, name);
        TypeSpec.Builder type = TypeSpec.classBuilder(self)
                .addJavadoc("Tells a world how to store {@code $L}.\n", name.simpleName())
                .addAnnotation(Specs.QUIET)
                .addModifiers(Modifier.FINAL)
                .superclass(recordType);
        if (!lanes.enumConstants().isEmpty()) {
            type.addType(enumHolder());
        }
        type.addField(FieldSpec.builder(recordType, "INSTANCE", Modifier.STATIC, Modifier.FINAL)
                .initializer("$T.register(new $T())", Api.RECORD_TYPES, self)
                .build());
        type.addMethod(constructor());
        if (!record.holdsCollections() && !record.is(Api.BUNDLE)) {
            type.addMethod(Specs.override("admit", name)
                    .addParameter(ClassName.OBJECT, "given")
                    .addStatement("$1T value = ($1T) given", name)
                    .addCode(lanes.refuseNulls())
                    .addStatement("return value")
                    .build());
        }
        if (record.hasLanes()) {
            addLaneMethods(type);
        }
        if (record.is(Api.COMPONENT)) {
            new AccessorCode(record).addMapper(type);
        } else if (record.is(Api.BUNDLE)) {
            new AccessorCode(record).addSpawner(type);
        } else if (record.is(Api.EVENT)) {
            new AccessorCode(record).addWriter(type);
        }
        addDeclarations(type);
        return type.addTypes(shapes.classes()).addType(provider()).build();
    }

    private TypeSpec enumHolder() {
        TypeSpec.Builder holder =
                TypeSpec.classBuilder(lanes.enumHolder()).addModifiers(Modifier.STATIC, Modifier.FINAL);
        lanes.enumConstants()
                .forEach((enumeration, constant) -> holder.addField(FieldSpec.builder(
                                ArrayTypeName.of(ClassName.get(enumeration)), constant, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$T.values()", enumeration)
                        .build()));
        return holder.build();
    }

    private MethodSpec constructor() {
        CodeBlock.Builder arguments = CodeBlock.builder()
                .add(
                        "$L, $T.class,$W$T.$L,$W$S,$W$L",
                        Api.SPI_VERSION,
                        name,
                        Api.RECORD_KIND,
                        Names.constant(record.kind().simpleName()),
                        record.stableName(),
                        shapes.shape());
        Map<String, Boolean> traits = new TreeMap<>(Map.of(
                "SPARSE",
                Mirrors.isSparse(record.element()),
                "TRACKED",
                Mirrors.isTracked(record.element()),
                "RELATIVE_TO_PARENT",
                Mirrors.isRelativeToParent(record.element()),
                "TRANSIENT",
                record.is(Api.TRANSIENT)));
        traits.values().removeIf(applies -> !applies);
        traits.keySet().forEach(trait -> arguments.add(",$W$T.$L", Api.TRAIT, trait));
        return MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addStatement("super($L)", arguments.build())
                .build();
    }

    private void addLaneMethods(TypeSpec.Builder type) {
        type.addMethod(Specs.override("read", name)
                .addParameter(Api.LANES, "lanes")
                .addParameter(int.class, "row")
                .addCode(lanes.fetchArrays())
                .addCode(lanes.returnRecord())
                .build());
        type.addMethod(Specs.override("write", TypeName.VOID)
                .addParameter(Api.LANES, "lanes")
                .addParameter(int.class, "row")
                .addParameter(name, "value")
                .addCode(lanes.fetchArrays())
                .addCode(lanes.store())
                .build());
    }

    private void addDeclarations(TypeSpec.Builder type) {
        ClassName optional = ClassName.get(Optional.class);
        record.defaultField()
                .map(field -> CodeBlock.of("$T.$N", name, field))
                .or(() -> record.is(Api.COMPONENT) && Mirrors.isTag(record.element())
                        ? Optional.of(CodeBlock.of("new $T()", name))
                        : Optional.empty())
                .ifPresent(value ->
                        type.addMethod(Specs.override("defaultValue", ParameterizedTypeName.get(optional, name))
                                .addStatement("return $T.ofNullable($L)", optional, value)
                                .build()));
        record.relation()
                .ifPresent(relation -> type.addMethod(
                        Specs.override("relation", ParameterizedTypeName.get(optional, Api.RELATION_SPEC))
                                .addStatement(
                                        "return $T.of(new $T($L, $S))",
                                        optional,
                                        Api.RELATION_SPEC,
                                        lanes.laneAt(List.of(relation.field())).index(),
                                        relation.rule())
                                .build()));
        if (record.is(Api.FORMERLY)) {
            type.addMethod(Specs.override("formerNames", ParameterizedTypeName.get(List.class, String.class))
                    .addStatement(
                            "return $T.of($L)",
                            List.class,
                            FormerNames.of(record.element()).stream()
                                    .map(old -> CodeBlock.of("$S", old))
                                    .collect(CodeBlock.joining(",$W")))
                    .build());
        }
        if (record.is(Api.EVENT)) {
            type.addMethod(Specs.override("capacity", TypeName.INT)
                    .addStatement("return $L", record.capacity())
                    .build());
        }
        if (record.is(Api.BUNDLE)) {
            List<TypeElement> members = Records.fieldsOf(record.element()).stream()
                    .map(member -> Mirrors.elementOf(member.asType()))
                    .toList();
            type.addField(FieldSpec.builder(
                            ParameterizedTypeName.get(ClassName.get(List.class), anyOf(ClassName.get(Class.class))),
                            "members",
                            Modifier.PRIVATE,
                            Modifier.FINAL)
                    .initializer(Specs.classList(members))
                    .build());
            type.addMethod(Specs.override(
                            "members",
                            ParameterizedTypeName.get(ClassName.get(List.class), anyOf(ClassName.get(Class.class))))
                    .addStatement("return members")
                    .build());
        }
    }

    // Nested and public: a service loader can make it, and it stays out of the user's exported API.
    private TypeSpec provider() {
        return TypeSpec.classBuilder(Names.provider(record.element()))
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addSuperinterface(Api.PROVIDER)
                .addMethod(Specs.override("type", anyOf(Api.RECORD_TYPE))
                        .addStatement("return INSTANCE")
                        .build())
                .build();
    }

    private static TypeName anyOf(ClassName generic) {
        return ParameterizedTypeName.get(generic, WildcardTypeName.subtypeOf(Object.class));
    }
}
