package dev.terrarium.processor.read;

import dev.terrarium.processor.model.Api;
import dev.terrarium.processor.model.Field;
import dev.terrarium.processor.model.FieldType;
import dev.terrarium.processor.model.Mirrors;
import dev.terrarium.processor.model.Mistake;
import dev.terrarium.processor.model.Records;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Works out what a record's fields are, all the way down, and refuses what a world cannot store. */
final class FieldAnalyzer {
    private static final Map<String, String> BOXES = Map.of(
            "java.lang.Boolean",
            "BOOLEAN",
            "java.lang.Byte",
            "BYTE",
            "java.lang.Short",
            "SHORT",
            "java.lang.Character",
            "CHAR",
            "java.lang.Integer",
            "INT",
            "java.lang.Long",
            "LONG",
            "java.lang.Float",
            "FLOAT",
            "java.lang.Double",
            "DOUBLE");
    private static final Map<String, String> CONTAINERS = Map.of(
            "java.util.Optional", "optional", "java.util.List", "list", "java.util.Set", "set", "java.util.Map", "map");

    private final TypeElement root;
    private final Map<TypeElement, List<Field>> records = new LinkedHashMap<>();
    private Element blamed;

    FieldAnalyzer(TypeElement root) {
        this.root = root;
        this.blamed = root;
    }

    /** The fields of the root and of every record that it can hold. */
    Map<TypeElement, List<Field>> analyze() {
        visitRecord(root, root.getSimpleName().toString());
        for (TypeElement record : records.keySet()) {
            refuseEndlessNesting(record, new ArrayDeque<>());
        }
        return records;
    }

    private void visitRecord(TypeElement record, String path) {
        if (records.containsKey(record)) {
            return;
        }
        List<Field> fields = new ArrayList<>();
        records.put(record, fields);
        for (Element component : Records.fieldsOf(record)) {
            // The error belongs on the user's own field, even if the fault is deep in somebody else's record.
            blamed = record.equals(root) ? Located.of(component) : blamed;
            String name = component.getSimpleName().toString();
            TypeMirror type = component.asType();
            if (type.getKind() == TypeKind.DECLARED
                    && BOXES.containsKey(
                            Mirrors.elementOf(type).getQualifiedName().toString())) {
                throw refuse(
                        path + "." + name,
                        type,
                        "Use the primitive type, or Optional<" + Mirrors.show(type) + "> if it may be absent.");
            }
            fields.add(new Field(name, type, typeOf(type, path + "." + name)));
        }
    }

    private FieldType typeOf(TypeMirror type, String path) {
        Mirrors.requireResolved(type);
        if (type.getKind().isPrimitive()) {
            return new FieldType.Primitive(type.getKind().name());
        }
        if (type.getKind() == TypeKind.ARRAY) {
            throw refuse(
                    path,
                    type,
                    "An array can be changed behind the world's back. Use a List or an IntGrid." + transientHint());
        }
        if (type.getKind() != TypeKind.DECLARED) {
            throw refuse(path, type, "Name the exact type, with no wildcard or type variable.");
        }
        TypeElement element = Mirrors.elementOf(type);
        String name = element.getQualifiedName().toString();
        String box = BOXES.get(name);
        String container = CONTAINERS.get(name);
        if (box != null) {
            return new FieldType.Primitive(box);
        } else if (name.equals("java.lang.String")) {
            return new FieldType.Text();
        } else if (Mirrors.is(type, Api.ENTITY)) {
            return new FieldType.Handle();
        } else if (Mirrors.is(type, Api.INT_GRID)) {
            return new FieldType.Grid();
        } else if (container != null) {
            List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
            if (arguments.isEmpty()) {
                throw refuse(path, type, "Give it its type arguments.");
            }
            return new FieldType.Container(
                    container,
                    arguments.stream().map(argument -> typeOf(argument, path)).toList());
        }
        return userType(type, path);
    }

    private FieldType userType(TypeMirror type, String path) {
        TypeElement element = Mirrors.elementOf(type);
        boolean sealed = element.getKind() == ElementKind.INTERFACE
                && element.getModifiers().contains(Modifier.SEALED);
        if (!sealed && element.getKind() != ElementKind.ENUM && !Records.isRecord(element)) {
            if (Records.isKotlin(element)) {
                throw refuse(
                        path,
                        type,
                        "Make it a @JvmRecord data class or an enum. kapt hides that an interface is sealed, so declare a sealed one, and its variants, in Java."
                                + transientHint());
            }
            throw refuse(
                    path,
                    type,
                    "Use primitives, enums, String, Entity, IntGrid, records, sealed interfaces of records and enums, or Optional, List, Set or Map of these."
                            + transientHint());
        }
        if (!element.getTypeParameters().isEmpty()) {
            throw refuse(path, type, "Generic types are not supported. Declare one for the exact types.");
        }
        if (!Mirrors.isVisible(element, root)) {
            throw refuse(
                    path,
                    type,
                    "Generated code cannot see " + element.getSimpleName()
                            + ". Make it public, or package-private in this package.");
        }
        if (element.getKind() == ElementKind.ENUM) {
            return new FieldType.Enumeration(element);
        }
        if (!sealed) {
            visitRecord(element, path);
            return new FieldType.Nested(element);
        }
        // By name, so that the hash does not follow the order in which the compiler met the subtypes.
        List<FieldType> variants = new ArrayList<>();
        element.getPermittedSubclasses().forEach(Mirrors::requireResolved);
        element.getPermittedSubclasses().stream()
                .map(Mirrors::elementOf)
                .sorted(Comparator.comparing(
                        variant -> variant.getQualifiedName().toString()))
                .forEach(variant -> variants.add(userType(variant.asType(), path)));
        return new FieldType.Sealed(element, variants);
    }

    private void refuseEndlessNesting(TypeElement record, Deque<TypeElement> around) {
        if (around.contains(record)) {
            throw new Mistake(
                    root,
                    "%s contains itself, and null is not allowed, so no value of it can exist. Wrap the field in Optional.",
                    record.getSimpleName());
        }
        around.push(record);
        for (Field field : records.getOrDefault(record, List.of())) {
            if (field.type() instanceof FieldType.Nested nested) {
                refuseEndlessNesting(nested.type(), around);
            }
        }
        around.pop();
    }

    private String transientHint() {
        return Mirrors.has(root, Api.EVENT)
                ? ""
                : " To hold it by reference, unsaved and unhashed, mark " + root.getSimpleName() + " @Transient.";
    }

    private Mistake refuse(String path, TypeMirror type, String remedy) {
        return new Mistake(blamed, "%s holds %s, which a world cannot store. %s", path, Mirrors.show(type), remedy);
    }
}
