package dev.terrarium.processor;

import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * The whole processor, for a build that names its processors. A compiler that searches the processor path finds {@link
 * ListProcessor} and {@link CodeProcessor} instead, which lets Gradle recompile less.
 */
public final class TerrariumProcessor extends AbstractProcessor {
    private final Processor list = new ListProcessor();
    private final Processor code = new CodeProcessor();

    /** Called by the compiler. */
    public TerrariumProcessor() {}

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        list.init(environment);
        code.init(environment);
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        return code.getSupportedAnnotationTypes();
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // They are ours, and javac's lint warns users of unclaimed ones.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        list.process(annotations, round);
        return code.process(annotations, round);
    }
}
