package dev.terrarium.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Limits a {@link PerEntity} system, or a {@link Query} or {@link Single} parameter, to entities on which each of these was added, or
 * took a different value, since it last ran. What the system itself writes through its parameters does not count.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface Changed {
    /** Tracked components. */
    Class<?>[] value();
}
