package dev.terrarium.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.terrarium.processor.model.Api;
import dev.terrarium.processor.model.FormerNames;
import dev.terrarium.processor.model.Mirrors;
import dev.terrarium.processor.model.Mistake;
import dev.terrarium.processor.model.RecordModel;
import dev.terrarium.processor.model.SystemModel;
import dev.terrarium.processor.model.Unresolved;
import dev.terrarium.processor.model.WithModel;
import dev.terrarium.processor.read.ConstructorAnalyzer;
import dev.terrarium.processor.read.Origins;
import dev.terrarium.processor.read.RecordAnalyzer;
import dev.terrarium.processor.read.StrayAnnotations;
import dev.terrarium.processor.read.SystemAnalyzer;
import dev.terrarium.processor.read.WithAnalyzer;
import dev.terrarium.processor.write.CursorWriter;
import dev.terrarium.processor.write.RecordTypeWriter;
import dev.terrarium.processor.write.SystemsWriter;
import dev.terrarium.processor.write.WithWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/**
 * Writes the storage code for components, resources, events and bundles, and the loops for systems.
 * Each file follows from one type and what that refers to, so Gradle can run it as an isolating processor.
 */
public final class CodeProcessor extends AbstractProcessor {
    // Elements do not survive a round, so what has to wait is kept by name.
    private final Set<String> waitingRecords = new LinkedHashSet<>();
    private final Set<String> waitingSystemClasses = new LinkedHashSet<>();
    private final Set<String> checkedRecords = new LinkedHashSet<>();

    private final Map<String, String> stableNames = new HashMap<>();
    private final Set<List<Object>> reported = new HashSet<>();
    private int filesWritten;

    /** Called by the compiler. */
    public CodeProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return Api.ANNOTATIONS.stream().map(ClassName::canonicalName).collect(Collectors.toSet());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // They are ours, and javac's lint warns users of unclaimed ones.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (round.processingOver()) {
            checkedRecords.forEach(name -> attempt(() -> new WithAnalyzer(typeNamed(name)).checkSpelling()));
            return true;
        }
        for (TypeElement annotation : annotations) {
            ClassName name = ClassName.get(annotation);
            for (Element element : round.getElementsAnnotatedWith(annotation)) {
                if (Api.RECORD_KINDS.contains(name)) {
                    attempt(() -> waitingRecords.add(nameOf((TypeElement) element)));
                } else if (Api.SYSTEM_KINDS.contains(name)) {
                    attempt(() -> waitingSystemClasses.add(nameOf((TypeElement) Mirrors.owner(element))));
                } else {
                    attempt(() -> StrayAnnotations.check(element, name));
                }
            }
        }
        int filesBefore = filesWritten;
        waitingRecords.removeIf(name -> attempt(() -> writeRecord(typeNamed(name))));
        // Until a cursor exists, its name may resolve to another of that name that a wildcard import brings in.
        if (filesWritten == filesBefore || !reported.isEmpty()) {
            waitingSystemClasses.removeIf(name -> writeSystems(typeNamed(name)));
        }
        return true;
    }

    private String nameOf(TypeElement type) {
        String name = type.getQualifiedName().toString();
        if (typeNamed(name) == null) {
            throw new Mistake(
                    type, "Generated code cannot name a type in a compact source file. Put it in a named class.");
        }
        return name;
    }

    private TypeElement typeNamed(String name) {
        return processingEnv.getElementUtils().getTypeElement(name);
    }

    private void writeRecord(TypeElement type) {
        RecordModel record = new RecordAnalyzer(type).analyze();
        Optional<WithModel> with = new WithAnalyzer(type).analyze();
        claim(record, record.stableName());
        FormerNames.of(type).forEach(old -> claim(record, old));
        write(type, new RecordTypeWriter(record).write());
        if (record.hasCursor()) {
            boolean onlyStores = new ConstructorAnalyzer(processingEnv).onlyStores(type);
            write(type, new CursorWriter(record, onlyStores).write());
        }
        with.ifPresent(model -> write(type, new WithWriter(model).write()));
        checkedRecords.add(nameOf(type));
    }

    private void claim(RecordModel record, String stableName) {
        String other = stableNames.putIfAbsent(
                record.kind().simpleName() + " " + stableName, record.name().canonicalName());
        if (other != null) {
            throw new Mistake(
                    record.element(),
                    "%s already has the stable name \"%s\". Give one of them another.",
                    other,
                    stableName);
        }
    }

    /** Returns false if the class has to wait for a later round. */
    private boolean writeSystems(TypeElement owner) {
        List<SystemModel> systems = new ArrayList<>();
        List<Mistake> mistakes = new ArrayList<>();
        Map<String, ExecutableElement> constants = new HashMap<>();
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            try {
                if (Api.SYSTEM_KINDS.stream().anyMatch(kind -> Mirrors.has(method, kind))) {
                    systems.add(new SystemAnalyzer(method).analyze());
                    SystemAnalyzer.claimConstant(method, constants);
                }
            } catch (Mistake mistake) {
                mistakes.add(mistake);
            } catch (Unresolved later) {
                return false;
            }
        }
        mistakes.forEach(this::report);
        return !mistakes.isEmpty() || attempt(() -> write(owner, new SystemsWriter(owner, systems).write()));
    }

    /** Returns false if the work has to wait for a later round. A type that never appears is javac's to report. */
    private boolean attempt(Runnable work) {
        try {
            work.run();
        } catch (Mistake mistake) {
            report(mistake);
        } catch (Unresolved later) {
            return false;
        }
        return true;
    }

    private void report(Mistake mistake) {

        // Each of several annotations can lead to one mistake.
        if (reported.add(List.of(mistake.element(), String.valueOf(mistake.getMessage())))) {
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, mistake.getMessage(), mistake.element());
        }
    }

    private void write(TypeElement origin, TypeSpec generated) {
        ClassName name = ClassName.get(ClassName.get(origin).packageName(), generated.name());
        // Gradle shows every record again, for the list, and first deletes the generated classes that are out of date.
        if (new Origins(processingEnv).isClassFile(origin) && typeNamed(name.canonicalName()) != null) {
            return;
        }
        try {
            JavaFile.builder(
                            name.packageName(),
                            generated.toBuilder().addOriginatingElement(origin).build())
                    .addFileComment("Generated by terrarium-processor from $L. Do not edit.", origin.getSimpleName())
                    .indent("    ")
                    .build()
                    .writeTo(processingEnv.getFiler());
            filesWritten++;
        } catch (IOException failure) {
            throw new Mistake(
                    origin,
                    "Cannot write %s for %s: %s. If you have a class of that name, rename it. If an earlier build left it, clean the build.",
                    generated.name(),
                    origin.getSimpleName(),
                    String.valueOf(failure.getMessage()));
        }
    }
}
