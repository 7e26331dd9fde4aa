package dev.terrarium.processor.read;

import dev.terrarium.processor.model.Api;
import dev.terrarium.processor.model.Argument;
import dev.terrarium.processor.model.FilterModel;
import dev.terrarium.processor.model.Mirrors;
import dev.terrarium.processor.model.Mistake;
import dev.terrarium.processor.model.Names;
import dev.terrarium.processor.model.SystemModel;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks a method that is annotated as a system. */
public final class SystemAnalyzer {
    private final ExecutableElement method;
    private final TypeElement owner;
    private final boolean perEntity;

    public SystemAnalyzer(ExecutableElement method) {
        this.method = method;
        this.owner = (TypeElement) Mirrors.owner(method);
        this.perEntity = Mirrors.has(method, Api.PER_ENTITY);
    }

    /** Refuses a second method of the class that would get the same constant. */
    public static void claimConstant(ExecutableElement method, Map<String, ExecutableElement> claimed) {
        String constant = Names.constant(method.getSimpleName());
        ExecutableElement other = claimed.putIfAbsent(constant, method);
        if (other != null) {
            throw new Mistake(
                    method, "This system and %s would both get the constant %s. Rename one of them.", other, constant);
        }
    }

    public SystemModel analyze() {
        checkDeclaration();
        FilterModel filter = FilterModel.of(method);
        List<Argument> arguments = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
            Argument argument = new ArgumentAnalyzer(parameter).analyze();
            checkFitsKind(argument);
            arguments.forEach(earlier -> checkCompatible(earlier, argument));
            arguments.add(argument);
        }
        Optional<Argument> result = result();
        result.ifPresent(returned -> arguments.forEach(argument -> checkBesideResult(argument, returned)));
        List<Argument> all = Stream.concat(arguments.stream(), result.stream()).toList();
        all.stream()
                .filter(each -> each.kind().isOwnComponent())
                .forEach(each -> filter.refuseExcluded(each.subject(), each.element()));
        if (perEntity
                && filter.isEmpty()
                && all.stream().noneMatch(each -> each.kind().isOfVisitedEntity())) {
            throw new Mistake(
                    method,
                    "%s asks nothing of an entity. Take a component or Entity, or make it @PerWorld to run once a tick.",
                    method.getSimpleName());
        }
        return new SystemModel(method, perEntity, filter, arguments, result);
    }

    private void checkDeclaration() {
        if (perEntity && Mirrors.has(method, Api.PER_WORLD)) {
            throw new Mistake(method, "A system is either @PerEntity or @PerWorld. Keep one.");
        }
        if (method.getModifiers().contains(Modifier.PRIVATE) || !Mirrors.isVisible(owner, owner)) {
            throw new Mistake(
                    method,
                    "The generated loop cannot call %s. Remove private from it and from the classes around it.",
                    method.getSimpleName());
        }
        if (!method.getTypeParameters().isEmpty()
                || (!method.getModifiers().contains(Modifier.STATIC)
                        && !owner.getTypeParameters().isEmpty())) {
            throw new Mistake(
                    method,
                    "A system cannot be generic: its signature has to name exact types. Remove the type parameters.");
        }
    }

    private void checkFitsKind(Argument argument) {
        String type = Mirrors.show(argument.javaType());
        if (!perEntity && argument.kind().isOfVisitedEntity()) {
            throw new Mistake(
                    argument.element(),
                    "A @PerWorld system visits no entity, so it cannot take %s. Make it @PerEntity, or take a Single, or a Query and a Lookup.",
                    type);
        }
        if (perEntity && (argument.kind() == Argument.Kind.EVENT_READER || argument.kind() == Argument.Kind.REMOVED)) {
            throw new Mistake(
                    argument.element(),
                    "The first entity would use up all of %s. Read it in a @PerWorld system, and reach entities with a Lookup or a MutLookup.",
                    type);
        }
    }

    private static void checkCompatible(Argument earlier, Argument later) {
        Argument.Kind first = earlier.kind();
        Argument.Kind second = later.kind();
        if (!earlier.subject().equals(later.subject()) || earlier.filter().isPresent()) {
            return;
        }
        if (first == second
                || (first.isOwnComponent() && second.isOwnComponent())
                || (first.isResource() && second.isResource())) {
            throw new Mistake(
                    later.element(),
                    "%s is already taken as %s. Keep one of the two parameters.",
                    later.subject().getSimpleName(),
                    earlier.element().getSimpleName());
        }
        if (EnumSet.of(first, second).equals(EnumSet.of(Argument.Kind.MUT, Argument.Kind.MUT_LOOKUP))) {
            throw writtenTwice(later);
        }
    }

    private static void checkBesideResult(Argument argument, Argument result) {
        if (!argument.subject().equals(result.subject())) {
            return;
        }
        if (EnumSet.of(Argument.Kind.MUT, Argument.Kind.MUT_LOOKUP, Argument.Kind.MUT_RESOURCE)
                .contains(argument.kind())) {
            throw writtenTwice(argument);
        }
        if (argument.kind() == Argument.Kind.OPTIONAL) {
            throw new Mistake(
                    argument.element(),
                    "A returned component replaces one that the entity has, so %s cannot be optional. To add it, return void and use Commands.",
                    result.subject().getSimpleName());
        }
    }

    private static Mistake writtenTwice(Argument argument) {
        return new Mistake(
                argument.element(),
                "The system writes %s in two ways. Keep one: the result, a Mut or cursor, or a MutLookup.",
                argument.subject().getSimpleName());
    }

    private Optional<Argument> result() {
        TypeMirror type = method.getReturnType();
        Mirrors.requireResolved(type);
        if (type.getKind() == TypeKind.VOID) {
            return Optional.empty();
        }
        if (perEntity && (!Mirrors.isAnnotated(type, Api.COMPONENT) || Mirrors.isTag(Mirrors.elementOf(type)))) {
            throw new Mistake(
                    method,
                    "A @PerEntity system returns void or one component that has fields, not %s. Write anything else through Mut or Commands.",
                    Mirrors.show(type));
        }
        if (!perEntity && !Mirrors.isAnnotated(type, Api.RESOURCE)) {
            throw new Mistake(
                    method,
                    "A @PerWorld system returns void or one resource, not %s. Write components through a MutLookup or Commands.",
                    Mirrors.show(type));
        }
        return Optional.of(new Argument(
                method,
                type,
                perEntity ? Argument.Kind.MUT : Argument.Kind.MUT_RESOURCE,
                Mirrors.elementOf(type),
                Optional.empty()));
    }
}
