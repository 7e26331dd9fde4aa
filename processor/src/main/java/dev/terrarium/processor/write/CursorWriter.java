package dev.terrarium.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.terrarium.processor.model.Api;
import dev.terrarium.processor.model.Field;
import dev.terrarium.processor.model.FieldType;
import dev.terrarium.processor.model.Names;
import dev.terrarium.processor.model.RecordModel;
import javax.lang.model.element.Modifier;

/** Writes a component's cursor: a final class over its arrays, which the JIT can keep in registers. */
public final class CursorWriter {
    private final RecordModel record;
    private final ClassName name;
    private final LaneCode lanes;

    /** Whether the record's canonical constructor only stores its arguments. */
    private final boolean checksNothing;

    public CursorWriter(RecordModel record, boolean checksNothing) {
        this.checksNothing = checksNothing;
        this.record = record;
        this.name = record.name();
        this.lanes = new LaneCode(record);
    }

    public TypeSpec write() {
        TypeSpec.Builder type = Specs.classFor(record.element(), Names.cursor(record.element()))
                .addJavadoc(
                        "As a system's parameter, reads and writes the visited entity's {@link $T} field by field.\n",
                        name)
                .superclass(Api.CURSOR)
                .addSuperinterface(ParameterizedTypeName.get(Api.MUT, name));
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addJavadoc("For generated code only.\n")
                .addModifiers(Modifier.PUBLIC)
                .addParameter(Api.LANES, "lanes");
        for (LaneCode.Lane lane : lanes.lanes()) {
            type.addField(lane.arrayType(), lane.variable(), Modifier.PRIVATE, Modifier.FINAL);
            constructor.addStatement("$N = ($T) lanes.array($L)", lane.variable(), lane.arrayType(), lane.index());
        }
        type.addMethod(constructor.build());
        type.addMethod(Specs.override("get", name).addCode(lanes.returnRecord()).build());
        type.addMethod(set());
        NameAllocator setters = new NameAllocator();
        for (Field field : record.fieldsOf(record.element())) {
            if (!field.name().equals("get")) {
                type.addMethod(getter(field));
            }
            type.addMethod(setter(field, setters.newName("set" + Names.capitalized(field.name()))));
        }
        return type.build();
    }

    private MethodSpec set() {
        MethodSpec.Builder set = Specs.override("set", TypeName.VOID).addParameter(name, "value");
        set.addStatement("$T.present(value, $S)", Api.RECORD_TYPE, name.simpleName());
        if (record.holdsCollections()) {
            set.addStatement("value = $T.INSTANCE.admit(value)", Names.recordType(record.element()));
        } else {
            set.addCode(lanes.refuseNulls());
        }
        return set.addCode(lanes.store()).build();
    }

    private MethodSpec getter(Field field) {
        return MethodSpec.methodBuilder(field.name())
                .addJavadoc("The field {@code $L}.\n", field.name())
                .addModifiers(Modifier.PUBLIC)
                .returns(TypeName.get(field.javaType()))
                .addCode(lanes.returnField(field))
                .build();
    }

    // It goes through the record's constructor, so that what that checks stays true. With nothing to check it writes
    // the lanes, since in a rare branch the JIT would allocate the record.
    private MethodSpec setter(Field changed, String method) {
        boolean direct = checksNothing
                && !record.is(Api.TRANSIENT)
                && (changed.type() instanceof FieldType.Primitive || !record.holdsCollections());
        return MethodSpec.methodBuilder(method)
                .addJavadoc("Replaces the field {@code $L}, and keeps the others.\n", changed.name())
                .addModifiers(Modifier.PUBLIC)
                .addParameter(TypeName.get(changed.javaType()), "value")
                .addCode(direct ? lanes.storeField(changed) : lanes.setWith(changed))
                .build();
    }
}
