package dev.terrarium.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the {@link Entity} field of a component as a reference that the world keeps an index of, for {@link
 * World#referrers}. A component has at most one. {@link Entity#NONE} refers to nobody.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.RECORD_COMPONENT)
public @interface Relation {
    /** What happens to the referrer when its target dies, or if the target is dead already. */
    OnDespawn value();
}
