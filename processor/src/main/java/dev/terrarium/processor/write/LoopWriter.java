package dev.terrarium.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.terrarium.processor.model.Api;
import dev.terrarium.processor.model.Argument;
import dev.terrarium.processor.model.Mirrors;
import dev.terrarium.processor.model.Names;
import dev.terrarium.processor.model.SystemModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/**
 * Writes the method that calls one system. For a {@code @PerEntity} system that is a counted loop over a range of rows,
 * in a method of its own, with a direct call: the shape in which the JIT removes the records and vectorises.
 */
final class LoopWriter {
    /** The nested class that has each loop a second time. */
    static final String INLINED = "InlinedLoops";

    private final TypeElement owner;
    private final SystemModel system;
    private final NameAllocator names = new NameAllocator();
    private final List<Argument> slots = new ArrayList<>();
    private final Map<Argument, String> variables = new HashMap<>();
    private final Optional<Argument> resultSlot;
    private final CodeBlock.Builder setUp = CodeBlock.builder();

    private final CodeBlock.Builder step = CodeBlock.builder();
    private final CodeBlock body;

    LoopWriter(TypeElement owner, SystemModel system) {
        this.owner = owner;
        this.system = system;
        List.of(INLINED, "call", "row", "at", "end", "entities", "instance", "failure")
                .forEach(names::newName);
        // A component that is read and also returned has one cursor, which is declared as written.
        Optional<Argument> result = system.result();
        for (Argument argument : system.arguments()) {
            if (!argument.kind().role().isEmpty()) {
                boolean returned = argument.kind().isOwnComponent()
                        && result.filter(each -> each.subject().equals(argument.subject()))
                                .isPresent();
                Argument slot = returned ? result.get() : argument;
                variables.put(
                        slot, names.newName(argument.element().getSimpleName().toString()));
                variables.put(argument, variables.get(slot));
                slots.add(slot);
            }
        }
        result.filter(each -> !variables.containsKey(each)).ifPresent(each -> {
            variables.put(each, names.newName("result"));
            slots.add(each);
        });
        this.resultSlot = result;
        this.body = body();
    }

    String name() {
        return "run" + Names.capitalized(system.methodName());
    }

    /** What the library has to provide, in the order of the call's arguments. */
    List<Argument> slots() {
        return slots;
    }

    /** The method that the schedule calls, and for a {@code @PerEntity} system, the loop that it calls for each run of rows. */
    List<MethodSpec> write() {
        MethodSpec.Builder entry = signature(name()).addModifiers(Modifier.PRIVATE);
        if (!system.perEntity()) {
            return List.of(entry.addCode(body).build());
        }
        String arguments = system.isStatic() ? "call" : "instance, call";
        entry.beginControlFlow("do")
                .beginControlFlow("if (call.isInlined())")
                .addStatement("$N.$N($L)", INLINED, loopName(), arguments)
                .nextControlFlow("else")
                .addStatement("$N($L)", loopName(), arguments)
                .endControlFlow()
                .endControlFlow("while (call.nextRun())");
        return List.of(entry.build(), loop());
    }

    MethodSpec loop() {
        return signature(loopName())
                .addModifiers(Modifier.PRIVATE)
                .addCode(body)
                .build();
    }

    private String loopName() {
        return "loop" + Names.capitalized(system.methodName());
    }

    private MethodSpec.Builder signature(String name) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.STATIC);
        if (!system.isStatic()) {
            method.addParameter(ClassName.get(owner), "instance");
        }
        method.addParameter(Api.CALL, "call");
        if (!system.method().getThrownTypes().isEmpty()) {
            method.addException(Throwable.class);
        }
        return method;
    }

    private CodeBlock body() {
        if (system.arguments().stream().anyMatch(LoopWriter::needsEntity)
                || resultSlot.filter(LoopWriter::needsEntity).isPresent()) {
            setUp.addStatement("long[] entities = call.entities()");
        }
        for (int slot = 0; slot < slots.size(); slot++) {
            declare(slot, slots.get(slot));
        }
        if (!system.perEntity()) {
            return setUp.addStatement(invocation()).build();
        }
        setUp.addStatement("int row = call.from()").beginControlFlow("try");
        // A sparse component's entities lie scattered over a table, so their rows come as a list.
        if (slots.stream()
                .anyMatch(slot -> slot.kind() != Argument.Kind.OPTIONAL
                        && slot.kind().isOwnComponent()
                        && Mirrors.isSparse(slot.subject()))) {
            setUp.beginControlFlow("for (int at = row, end = call.to(); at < end; at++)")
                    .addStatement("row = call.rowAt(at)");
        } else {
            setUp.beginControlFlow("for (int end = call.to(); row < end; row++)");
        }
        return setUp.add(step.build())
                .addStatement(invocation())
                .endControlFlow()
                .nextControlFlow("catch ($T failure)", Throwable.class)
                .addStatement("call.failAt(row)")
                .addStatement("throw failure")
                .endControlFlow()
                .build();
    }

    private static boolean needsEntity(Argument argument) {
        return argument.kind().role().isEmpty()
                || (argument.kind().isOwnComponent() && Mirrors.isSparse(argument.subject()));
    }

    private void declare(int slot, Argument argument) {
        String variable = variables.get(argument);
        TypeElement subject = argument.subject();
        if (!argument.kind().isOwnComponent()) {
            TypeName type = argument.kind() == Argument.Kind.MUT_RESOURCE
                    ? ParameterizedTypeName.get(Api.MUT, ClassName.get(subject))
                    : TypeName.get(argument.javaType());
            setUp.addStatement("$T $N = call.argument($L)", type, variable, slot);
            return;
        }
        boolean sparse = Mirrors.isSparse(subject);
        CodeBlock row = sparse ? CodeBlock.of("call.sparseRow($L, entities[row])", slot) : CodeBlock.of("row");
        if (Mirrors.isTag(subject)) {
            if (argument.kind() == Argument.Kind.OPTIONAL && !sparse) {
                setUp.addStatement("boolean $N = call.has($L)", variable, slot);
            } else if (argument.kind() == Argument.Kind.OPTIONAL) {
                step.addStatement("boolean $N = $L >= 0", variable, row);
            }
            return;
        }
        CodeBlock cursor = CodeBlock.of("new $T(call.lanes($L))", Names.cursor(subject), slot);
        if (argument.kind() != Argument.Kind.OPTIONAL) {
            setUp.addStatement("$T $N = $L", Names.cursor(subject), variable, cursor);
            step.addStatement("$T.move($N, $L)", Api.CURSOR, variable, row);
            return;
        }
        String source = names.newName(variable + "Cursor");
        setUp.addStatement("$T $N = call.has($L) ? $L : null", Names.cursor(subject), source, slot, cursor);
        step.addStatement("$1T<$2T> $3N = $1T.empty()", Optional.class, subject, variable)
                .beginControlFlow("if ($L)", sparse ? CodeBlock.of("$L >= 0", row) : CodeBlock.of("$N != null", source))
                .addStatement("$T.move($N, $L)", Api.CURSOR, source, row)
                .addStatement("$N = $T.of($N.get())", variable, Optional.class, source)
                .endControlFlow();
    }

    private CodeBlock invocation() {
        CodeBlock receiver = system.isStatic() ? CodeBlock.of("$T", ClassName.get(owner)) : CodeBlock.of("instance");
        CodeBlock arguments = system.arguments().stream().map(this::expression).collect(CodeBlock.joining(",$W"));
        CodeBlock call = CodeBlock.of("$L.$N($L)", receiver, system.methodName(), arguments);
        return resultSlot
                .map(slot -> CodeBlock.of("$N.set($L)", variables.get(slot), call))
                .orElse(call);
    }

    private CodeBlock expression(Argument argument) {
        TypeElement subject = argument.subject();
        String variable = variables.getOrDefault(argument, "");
        return switch (argument.kind()) {
            case ENTITY -> CodeBlock.of("$T.fromBits(entities[row])", Api.ENTITY);
            case ENTITY_RNG -> CodeBlock.of("new $T(call.randomSeed(entities[row]))", Api.ENTITY_RNG);
            case VALUE ->
                Mirrors.isTag(subject) ? CodeBlock.of("new $T()", subject) : CodeBlock.of("$N.get()", variable);
            case OPTIONAL ->
                Mirrors.isTag(subject)
                        ? CodeBlock.of("$1N ? $2T.of(new $3T()) : $2T.empty()", variable, Optional.class, subject)
                        : CodeBlock.of("$N", variable);
            // Passed as declared, or a cursor could select another overload than the one that is the system.
            case REF, MUT ->
                ((DeclaredType) argument.javaType()).getTypeArguments().isEmpty()
                        ? CodeBlock.of("$N", variable)
                        : CodeBlock.of("($T) $N", argument.javaType(), variable);
            default -> CodeBlock.of("$N", variable);
        };
    }
}
