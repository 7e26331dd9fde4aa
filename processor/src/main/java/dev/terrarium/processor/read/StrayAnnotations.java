package dev.terrarium.processor.read;

import com.palantir.javapoet.ClassName;
import dev.terrarium.processor.model.Api;
import dev.terrarium.processor.model.FormerNames;
import dev.terrarium.processor.model.Mirrors;
import dev.terrarium.processor.model.Mistake;
import dev.terrarium.processor.model.Records;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Reports annotations that would otherwise do nothing where they stand. */
public final class StrayAnnotations {
    private StrayAnnotations() {}

    public static void check(Element element, ClassName annotation) {
        String name = annotation.simpleName();
        Element owner = Mirrors.owner(element);
        if (annotation.equals(Api.TRANSIENT)) {
            if (!Mirrors.has(element, Api.COMPONENT) && !Mirrors.has(element, Api.RESOURCE)) {
                throw new Mistake(
                        element,
                        "@Transient applies only to a @Component or a @Resource. Add one of those, or remove it.");
            }
        } else if (annotation.equals(Api.FORMERLY)) {
            FormerNames.checkPlace(element);
        } else if (annotation.equals(Api.DEFAULT)) {
            if (!Records.isRecord(owner)) {
                throw new Mistake(element, "@Default applies only inside a record. Move it there, or remove it.");
            }
            RecordAnalyzer.defaultField((TypeElement) owner);
        } else if (!Api.FILTERS.contains(annotation)) {
            if (!Mirrors.has(owner, Api.COMPONENT)) {
                throw new Mistake(
                        Located.of(element),
                        "@%s applies only inside a @Component. Annotate %s, or remove it.",
                        name,
                        owner.getSimpleName());
            }
        } else if (element.getKind() == ElementKind.METHOD) {
            if (!Mirrors.has(element, Api.PER_ENTITY)) {
                throw new Mistake(
                        element,
                        "@%s filters the entities of a @PerEntity method. Use @PerEntity, or move it to a Query parameter.",
                        name);
            }
        } else if (!(Mirrors.is(element.asType(), Api.QUERY) || Mirrors.is(element.asType(), Api.SINGLE))
                || Api.SYSTEM_KINDS.stream().noneMatch(kind -> Mirrors.has(owner, kind))) {
            throw new Mistake(
                    element,
                    "@%s on a parameter applies only to a system's Query or Single. To filter the system itself, put it on the method.",
                    name);
        }
    }
}
