package dev.terrarium.ecs.schedule;

import dev.terrarium.ecs.spi.Parameter;
import dev.terrarium.ecs.state.EventSink;
import java.util.function.Supplier;

/** The exported types that systems see, which this package comes before. */
public interface Front {
    /** What a condition is tested on. */
    Object world();

    /** Gives a parameter's value for each run. It is not asked for the visited entity's components, or for event writers. */
    Supplier<?> argument(Parameter parameter, Arguments system);

    Object eventWriter(EventSink<?> sink);

    RuntimeException failure(String system, long entity, Throwable cause);

    /** A parameter's value that is the same in every run. */
    record Constant<T>(T value) implements Supplier<T> {
        @Override
        public T get() {
            return value;
        }
    }
}
