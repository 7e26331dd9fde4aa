package dev.terrarium.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists earlier names of a record, one of its fields or an enum constant, so that files which use them still load.
 * For a component, resource or event they are stable names, which are qualified unless one was declared.
 *
 * <pre>{@code
 * @Component @Formerly("com.example.Life")
 * record Health(@Formerly("hp") int points) {}
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.FIELD})
public @interface Formerly {
    /** The earlier names. */
    String[] value();
}
